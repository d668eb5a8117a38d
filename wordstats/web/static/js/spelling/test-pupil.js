// Taking a test. Each word has a numbered box, so that nobody falls out of step with the reader.
// The page never waits for the server before it moves on, because the reader does not.

import { api } from "../lib/api.js";
import { fill, h, setText, whenChanged } from "../lib/dom.js";
import { report } from "../lib/messages.js";
import { counted } from "../lib/text.js";
import { poll } from "../lib/timing.js";
import { button } from "../parts/controls.js";
import { stepButton } from "./step-button.js";
import { answerQueue } from "./test-answers.js";
import { speaker } from "./voice.js";
import { writingForm } from "./writing.js";

const POLL_MS = 3000;
const BOXES = { empty: "to do", passed: "passed", written: "written", missed: "passed" };

/** @param {Api.SheetOfTest} first @param {App.Me} me @param {AbortSignal} signal */
export function pupilsTest(first, me, signal) {
  let sheet = first;
  // A phone speaks only after a tap.
  let hasBegun = false;
  const { id } = sheet;
  const lang = sheet.language ?? "en";
  const { send, unsent, moves } = answerQueue(id, signal, settled);
  let number = unsent.length ? nextAfter(unsent[unsent.length - 1].number) : sheet.number;
  /** What is typed stays with its number until it is saved. @type {Map<number | null, string>} */
  const drafts = new Map();
  /** @type {Map<number, string>} */
  const refusals = new Map();
  const voice = speaker(lang, signal, () => writing.element.hidden && drawStage());
  const writing = writingForm(lang, answer, "Next");
  const problems = h("div", { role: "alert" });
  const said = h("p.said", { role: "status" });
  const boxes = h("div.test-boxes", { role: "group", "aria-label": "Your words, by number" });
  const stage = h("div.stack");
  const toSay = () => (sheet.number === number ? sheet.to_say : null);
  const refresh = () => moves.look(() => api.get(`/tests/${id}/sheet`, { number }), follow);

  /** As they will be once everything is saved. */
  function boxesNow() {
    const all = [...sheet.boxes];
    for (const each of unsent) all[each.number - 1] = each.typed ? "written" : "passed";
    return all;
  }

  /** The next empty box, and then any before it. @param {number} last */
  function nextAfter(last) {
    const empty = boxesNow().flatMap((box, place) => (box === "empty" ? [place + 1] : []));
    return empty.find((each) => each > last) ?? (empty.length ? empty[0] : null);
  }

  /** @param {string} typed */
  function answer(typed) {
    if (!number) return;
    refusals.delete(number);
    send({ number, typed, edition: sheet.edition });
    goTo(nextAfter(number));
  }

  /** @param {App.TestAnswer} sent @param {Api.SheetOfTest | string} outcome */
  function settled({ number: at, typed }, outcome) {
    const isRefused = typeof outcome === "string";
    if (isRefused) {
      if (typed) drafts.set(at, typed);
      refusals.set(at, `Word ${at} was not saved. ${outcome}${typed && ` You wrote ${typed}.`}`);
    }
    setText(said, isRefused ? "" : `Word ${at} is ${typed ? "saved" : "passed"}.`);
    follow(isRefused ? sheet : outcome);
    if (isRefused || sheet.number !== number) refresh().catch(report);
  }

  /** It moves the pupil only if their word can no longer be written. @param {Api.SheetOfTest} latest */
  function follow(latest) {
    if (latest.stage !== sheet.stage) setText(said, "");
    sheet = latest;
    const mayWrite = number && ["empty", "passed"].includes(boxesNow()[number - 1]);
    if (!mayWrite) number = nextAfter(number ?? 0);
    draw();
  }

  /** @param {number | null} wanted */
  function goTo(wanted) {
    number = wanted;
    draw();
    if (sheet.read_by === "device") refresh().catch(report);
  }

  /** @param {Api.Box} box @param {number} place */
  function boxButton(box, place) {
    return button(String(place + 1), () => goTo(place + 1), {
      class: box,
      disabled: box === "written" || box === "missed",
      "aria-label": `Word ${place + 1}: ${BOXES[box]}`,
      "aria-current": place + 1 === number && "step",
    });
  }

  function sayTheWord() {
    const { word, sentence = "" } = toSay() ?? {};
    if (!word) return;
    const spoken = sentence.includes("___") ? sentence.split("___").join(word) : "";
    voice.say(spoken ? `${word}. ${spoken} ${word}.` : word);
  }

  // A reply that changes nothing must not interrupt the typing, a tap or the voice.
  const drawStageFor = whenChanged(drawStage);
  const drawBoxesFor = whenChanged(() =>
    fill(boxes, sheet.stage === "open" && boxesNow().map(boxButton)),
  );
  const drawProblems = whenChanged((/** @type {string[]} */ lines) =>
    fill(
      problems,
      lines.map((line) => h("p.problem", line)),
    ),
  );

  function draw() {
    if (unsent.length) setText(said, `Saving ${counted(unsent.length, "answer")}…`);
    drawProblems([...refusals.values()]);
    drawBoxesFor([sheet.stage, number, boxesNow()]);
    const ending = !number && [unsent.length, sheet.boxes];
    drawStageFor([sheet.stage, sheet.read_by, sheet.edition, sheet.marks, number, toSay(), ending]);
  }

  /** The word that the form is open at. @type {number | null} */
  let openAt = null;

  function drawStage() {
    if (openAt) drafts.set(openAt, writing.draft());
    voice.chooser.hidden = !(sheet.read_by === "device" && sheet.stage === "open" && number);
    const instead = otherThanWriting();
    openAt = instead ? null : number;
    if (instead) {
      writing.close();
      return fill(stage, instead);
    }
    const sentence = toSay()?.sentence;
    fill(stage, h("h2.test-number", `Word ${number}`));
    writing.open(
      sheet,
      [sentence && h("p.note", sentence), toSay() && stepButton("Hear it again", sayTheWord)],
      stepButton("Pass", () => answer("")),
      drafts.get(number),
    );
    sayTheWord();
  }

  /** @returns {Dom.Child} */
  function otherThanWriting() {
    const home = h("a.button", { href: "#/" }, "Home");
    if (sheet.marks.length) return [marked(sheet.marks, lang), home];
    if (sheet.stage !== "open") return [h("h2", "This test is not open."), home];
    if (!number) {
      if (unsent.length) return h("h2", "Keep this page open.");
      const passed =
        sheet.boxes.includes("passed") && h("p", "To try a word that you passed, tap its number.");
      return [
        h("h2", "You have finished."),
        passed,
        h("p", "Your marks come when the test is closed."),
        home,
      ];
    }
    if (sheet.read_by !== "device") return null;
    if (!voice.canSpeak()) {
      return [
        h("h2", "This device has no voice for these words."),
        h(
          "p",
          "Tell your teacher. You can carry on with another device, or they can read the words out.",
        ),
        h(
          "p.muted",
          "A voice can be added in the device's settings, under speech or accessibility.",
        ),
      ];
    }
    if (hasBegun) return null;
    function begin() {
      hasBegun = true;
      drawStage();
    }
    return [
      h("h2", "Turn the sound on. You get one try at each word."),
      stepButton("Start", begin, { class: "primary" }),
    ];
  }

  draw();
  poll(signal, () => POLL_MS, refresh);
  return h(
    "div.card.stack.spell",
    h("header.spread", h("h1", `Test: ${sheet.title}`), h("p.muted", me.player)),
    said,
    problems,
    h("div.stack.spell-stage", stage, writing.element),
    boxes,
    voice.chooser,
  );
}

/** @param {Api.WordWithMark[]} marks @param {string} lang */
function marked(marks, lang) {
  /** @param {Api.WordWithMark} mark */
  function line({ word, typed, is_right: isRight, is_old_spelling: isOld }) {
    const [look, sign, text] = isRight ? ["mended", "✓", "right"] : ["tricky", "!", "not right"];
    const instead = typed ? ["You wrote ", h("span", { lang }, typed)] : "No answer";
    return h(
      "li",
      h("span.spell-sign", { class: look, role: "img", "aria-label": text }, sign),
      h("strong", { lang }, word),
      !isRight && h("small", instead),
      isOld &&
        h("small", instead, ". The list was corrected after the test, so you keep the mark."),
    );
  }
  const right = marks.filter((mark) => mark.is_right).length;
  return [h("h2", `You got ${right} of ${marks.length}.`), h("ol.test-marks", marks.map(line))];
}
