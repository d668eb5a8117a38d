// Giving a test: opening it, reading its words out, seeing who has got how far, and closing it.

import { api } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { MoveQueue, poll } from "../lib/timing.js";
import { button, card, primaryButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { liveList } from "../parts/live-list.js";

const POLL_MS = 2000;

/** @param {Api.OverviewOfTest} first @param {App.Me} me @param {AbortSignal} signal */
export function teachersTest(first, me, signal) {
  let test = first;
  let showsWords = false; // The page may be on a projector.
  const { id } = test;
  const moves = new MoveQueue();
  const [controls, words] = [h("div.stack"), h("div.stack")];
  const [count, pupils] = [h("p", { role: "status" }), h("ul.test-pupils")];
  const showPupils = liveList(pupils, pupilLine);
  const progress = card("Who has got how far", count, pupils);
  const finished = () => test.pupils.filter(({ done }) => done === test.words.length).length;

  /** @param {Api.ReadBy} reader */
  const open = async (reader) =>
    show(await moves.add(() => api.post(`/tests/${id}/open`, { read_by: reader })));

  /** Whoever is part-way through could not go on, even if it were opened again. */
  async function close() {
    const { pupils, words } = await moves.add(() => api.get(`/tests/${id}`));
    const names = pupils
      .filter(({ done, has_stopped }) => done && done < words.length && !has_stopped)
      .map(({ name }) => name);
    const body = h(
      "p",
      `Not finished: ${names.join(", ")}. They will lose the marks for the words that are left, even if you open the test again.`,
    );
    const question = { title: "Close the test?", body, yes: "Close it", no: "Keep it open" };
    if (names.length && !(await ask({ ...question, isRisky: true }))) return;
    show(await moves.add(() => api.post(`/tests/${id}/close`)));
  }

  function whileOpen() {
    const isTeachers = test.read_by === "teacher";
    const isPupil = test.pupils.some((pupil) => pupil.id === me.player_id);
    return [
      h("p", h("strong", "The test is open. "), "Pupils find it at the top of their home page."),
      h("p", isTeachers ? "Read out each word with its number." : "Each device says the words."),
      h(
        "div.test-buttons",
        primaryButton("Close the test", close),
        isTeachers
          ? button("Let the devices read instead", () => open("device"))
          : button("I will read instead", () => open("teacher")),
        isPupil && h("a.button", { href: `#/test/${id}?take=1` }, `Take it here as ${me.player}`),
      ),
    ];
  }

  function whileNotOpen() {
    const isClosed = test.stage === "closed";
    const opener = isClosed ? button : primaryButton;
    return [
      isClosed && [
        h("p", h("strong", "The test is closed.")),
        h("div.test-buttons", h("a.button.primary", { href: `#/work/${id}` }, "See the marks")),
        h("h2", "Open it again for absentees"),
        h(
          "p",
          "It is only for those who have not begun it. The rest keep their marks, but their test pages hide them until you close it again.",
        ),
      ],
      !isClosed &&
        h("p", "Pupils get one try at each word. The list is hidden from them until you close it."),
      h(
        "div.test-buttons",
        opener("Open: I read the words", () => open("teacher")),
        opener("Open: devices read the words", () => open("device")),
      ),
    ];
  }

  /** @param {Api.WordToRead} item */
  const wordLine = ({ word, sentence }) =>
    h("li", h("strong", { lang: test.language ?? "en" }, word), sentence && h("span", sentence));

  const toggle = button("", () => {
    showsWords = !showsWords;
    drawWords();
  });

  function drawWords() {
    setText(toggle, showsWords ? "Hide the words" : "Show the words");
    fill(
      words,
      showsWords
        ? h("ol.test-words", test.words.map(wordLine))
        : h("p.muted", "They are hidden, so that this page is safe on a projector."),
    );
  }

  /** @param {Api.OverviewOfTest} latest */
  function show(latest, isFirst = false) {
    const before = test;
    test = latest;
    if (isFirst || before.stage !== test.stage || before.read_by !== test.read_by) {
      const hadFocus = controls.contains(document.activeElement);
      fill(controls, test.stage === "open" ? whileOpen() : whileNotOpen());
      if (hadFocus) controls.focus();
    }
    if (isFirst || JSON.stringify(before.words) !== JSON.stringify(test.words)) drawWords();
    progress.hidden = test.stage === "not_opened";
    setText(count, `Finished: ${finished()} of ${counted(test.pupils.length, "pupil")}.`);
    showPupils(test.pupils.map((pupil) => ({ ...pupil, of: test.words.length })));
  }

  controls.tabIndex = -1;
  show(first, true);
  poll(
    signal,
    () => POLL_MS,
    () => moves.look(() => api.get(`/tests/${id}`), show),
  );
  return h(
    "div.stack.roomy",
    h(
      "section.card.stack",
      h(
        "header.spread",
        h("h1", `Test: ${test.title}${test.group ? `, ${test.group}` : ""}`),
        h("a.test-back", { href: `#/work/${id}` }, "Results"),
      ),
      controls,
    ),
    h(
      "section.card.stack",
      h("header.spread", h("h2", counted(test.words.length, "word")), toggle),
      words,
    ),
    progress,
  );
}

/** @param {Api.PupilProgress & { of: number }} pupil */
function pupilLine({ name, done, of, has_stopped: hasStopped }) {
  const text = done === of ? "✓ finished" : `${hasStopped ? "stopped at " : ""}${done} of ${of}`;
  return h("li", { class: done === of && "finished" }, h("span", name), h("small", text));
}
