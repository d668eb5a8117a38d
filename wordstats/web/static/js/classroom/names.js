// For the owner: pasting a class's names.

import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { messageOf } from "../lib/errors.js";
import { counted, listed } from "../lib/text.js";
import { sleep } from "../lib/timing.js";
import { card, form, submitButton, VERBATIM } from "../parts/controls.js";
import { settingField } from "../parts/setting.js";
import { classSteps } from "./steps.js";

const PAUSE_MS = 250;

/** @param {string[]} names */
const nameChips = (names) =>
  h(
    "ul.chips",
    names.map((name) => h("li.chip", name)),
  );

/** @param {Api.NamesPreview | null} roll */
function rollView(roll) {
  if (!roll) return null;
  const { problems, notes, already_here, new: fresh } = roll;
  return [
    problems.map((problem) => h("p.problem", problem)),
    fresh.length > 0 && [h("h3", `${counted(fresh.length, "new name")}`), nameChips(fresh)],
    already_here.length > 0 && h("p.muted", `Already here: ${listed(already_here)}.`),
    notes.map((note) => h("p.muted", note)),
  ];
}

/** @param {App.Visit} visit */
export async function classPage({ me }) {
  const found = h("div.stack", { role: "status" });
  const outcome = h("div.stack", { tabindex: -1 });
  const everyone = h("div.stack");
  const preview = whenTypingPauses(
    async () => (box.value.trim() ? api.post("/class/preview", { text: box.value }) : null),
    (roll) => fill(found, rollView(roll)),
    (error) => fill(found, h("p.problem", messageOf(error))),
  );
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea.pasting", {
    ...VERBATIM,
    name: "text",
    rows: 8,
    required: true,
    oninput: preview,
    "data-focus": true,
  });

  async function showEveryone() {
    const players = await api.get("/players");
    fill(
      everyone,
      nameChips(players.map(({ name }) => name)),
      h("p", h("a", { href: "#/players" }, "Rename, merge or remove someone")),
      players.length > 1 &&
        h("p", h("a", { href: "#/paper/report?of=all" }, "Reports for parents")),
    );
    return players.length;
  }

  /** @param {Record<string, string>} values */
  async function add({ text, vocabulary }) {
    fill(outcome);
    const { added, account } = await api.post("/class", { text, vocabulary });
    box.value = "";
    fill(found);
    preview();
    await showEveryone();
    const href = `#/cards?players=${added.map(({ id }) => id)}`;
    fill(
      outcome,
      account.map((line) => h("p.note", line)),
      added.length > 0 && h("a.button.primary", { href }, "Make their sign-in cards"),
    );
    outcome.focus();
  }

  await api.post("/class/preview", { text: "" }); // Anyone but the owner is refused now, not later.
  await showEveryone();
  const adder = form(
    add,
    h("label.field", h("span", "Names"), box),
    h("p.help", "One on each line, or with commas. A numbered list or a spreadsheet will do."),
    found,
    settingField({ ...me.vocabulary_form, value: "child" }),
    submitButton("Add them", { class: "primary" }),
  );
  return h(
    "div.stack.roomy",
    h("h1", "Your class"),
    classSteps("#/class"),
    h("div.columns", card("Paste the names", outcome, adder), card("Who is here", everyone)),
  );
}

/**
 * For what follows typing: asks once the typing pauses, and shows only the latest answer.
 * @template T
 * @param {() => Promise<T>} read @param {(answer: T) => void} show
 * @param {(error: unknown) => void} onError
 */
function whenTypingPauses(read, show, onError) {
  let latest = 0;
  return async () => {
    const mine = ++latest;
    await sleep(PAUSE_MS);
    if (mine !== latest) return;
    try {
      const answer = await read();
      if (mine === latest) show(answer);
    } catch (error) {
      if (mine === latest) onError(error);
    }
  };
}
