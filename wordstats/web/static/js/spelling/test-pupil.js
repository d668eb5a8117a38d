// Taking a test. Each word has a numbered box, so that nobody falls out of step with the reader.

import { api, persist } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { MoveQueue, poll } from "../lib/timing.js";
import { button } from "../parts/controls.js";
import { stepButton } from "./step-button.js";
import { speaker } from "./voice.js";
import { writingForm } from "./writing.js";

const POLL_MS = 3000;
const REFUSED = 409;
const BOXES = { empty: "to do", passed: "passed", written: "written", missed: "passed" };

/** @param {Api.SheetOfTest} first @param {App.Me} me @param {AbortSignal} signal */
export function pupilsTest(first, me, signal) {
  let sheet = first;
  // A phone speaks only after a tap.
  let hasBegun = false;
  const { id } = sheet;
  const lang = sheet.language ?? "en";
  const moves = new MoveQueue();
  const voice = speaker(lang, signal, () => writing.element.hidden && draw());
  const writing = writingForm(lang, send, "Next");
  const said = h("p.said", { role: "status" });
  const boxes = h("div.test-boxes", { role: "group", "aria-label": "Your words, by number" });
  const stage = h("div.stack");
  /** @param {number | null} number */
  const read = (number) => api.get(`/tests/${id}/sheet`, { number });

  /** @param {string} typed */
  async function send(typed) {
    const { number, edition } = sheet;
    if (!number) return;
    const post = () => api.post(`/tests/${id}/answers`, { number, typed, edition });
    try {
      sheet = await moves.add(() => persist(post, signal));
    } catch (error) {
      if (!(error instanceof ApiError && error.status === REFUSED)) throw error;
      sheet = await moves.add(() => read(number));
      return draw(error.message, sheet.number === number ? typed : "");
    }
    if (!signal.aborted) draw(`Word ${number} is ${typed ? "saved" : "passed"}.`);
  }

  /** @param {number} number */
  async function goTo(number) {
    sheet = await moves.add(() => read(number));
    draw();
  }

  /** @param {Api.Box} box @param {number} place */
  function boxButton(box, place) {
    const number = place + 1;
    return button(String(number), () => goTo(number), {
      class: box,
      disabled: box === "written" || box === "missed",
      "aria-label": `Word ${number}: ${BOXES[box]}`,
      "aria-current": number === sheet.number && "step",
    });
  }

  function sayTheWord() {
    if (!sheet.to_say) return;
    const { word, sentence } = sheet.to_say;
    const spoken = sentence.includes("___") ? sentence.split("___").join(word) : "";
    voice.say(spoken ? `${word}. ${spoken} ${word}.` : word);
  }

  /** @param {string} news @param {string} draft */
  function draw(news = "", draft = "") {
    setText(said, news);
    fill(boxes, sheet.stage === "open" && sheet.boxes.map(boxButton));
    voice.chooser.hidden = !sheet.to_say;
    const instead = otherThanWriting();
    if (instead) {
      writing.close();
      return fill(stage, instead);
    }
    const sentence = sheet.to_say?.sentence;
    fill(stage, h("h2.test-number", `Word ${sheet.number}`));
    writing.open(
      sheet,
      [sentence && h("p.note", sentence), sheet.to_say && stepButton("Hear it again", sayTheWord)],
      button("Pass", () => send(""), { class: "large" }),
      draft,
    );
    sayTheWord();
  }

  /** @returns {Dom.Child} */
  function otherThanWriting() {
    const home = h("a.button", { href: "#/" }, "Home");
    if (sheet.marks.length) return [marked(sheet.marks, lang), home];
    if (sheet.stage !== "open") return [h("h2", "This test is not open."), home];
    if (!sheet.number) {
      const passed =
        sheet.boxes.includes("passed") && h("p", "To try a word that you passed, tap its number.");
      return [
        h("h2", "You have finished."),
        passed,
        h("p", "Your marks come when the test is closed."),
        home,
      ];
    }
    if (!sheet.to_say) return null;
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
      draw();
    }
    return [
      h("h2", "Turn the sound on. You get one try at each word."),
      stepButton("Start", begin, { class: "primary" }),
    ];
  }

  /** What is being typed survives, unless its word has gone. @param {Api.SheetOfTest} latest */
  function follow(latest) {
    if (JSON.stringify(latest) === JSON.stringify(sheet)) return;
    const draft = latest.number === sheet.number ? writing.draft() : "";
    sheet = latest;
    draw("", draft);
  }

  draw();
  poll(
    signal,
    () => POLL_MS,
    () => moves.look(() => read(sheet.number), follow),
  );
  return h(
    "div.card.stack.spell",
    h("header.spread", h("h1", `Test: ${sheet.title}`), h("p.muted", me.player)),
    said,
    h("div.stack.spell-stage", stage, writing.element),
    boxes,
    voice.chooser,
  );
}

/** @param {Api.WordWithMark[]} marks @param {string} lang */
function marked(marks, lang) {
  /** @param {Api.WordWithMark} mark */
  function line({ word, typed, is_right: isRight }) {
    const [look, sign, text] = isRight ? ["mended", "✓", "right"] : ["tricky", "!", "not right"];
    const instead = typed ? ["You wrote ", h("span", { lang }, typed)] : "No answer";
    return h(
      "li",
      h("span.spell-sign", { class: look, role: "img", "aria-label": text }, sign),
      h("strong", { lang }, word),
      !isRight && h("small", instead),
    );
  }
  const right = marks.filter((mark) => mark.is_right).length;
  return [h("h2", `You got ${right} of ${marks.length}.`), h("ol.test-marks", marks.map(line))];
}
