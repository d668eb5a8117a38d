// What the pages for a new list and an edited one share.

/** @import { Choices, Kind } from "../preview/preview.js" */
import { h } from "../lib/dom.js";
import { listed } from "../lib/text.js";
import { button, field, select } from "../parts/controls.js";
import { tablePreview } from "../preview/preview.js";

/** @type {Kind} */
const WORDS = {
  text: "Word",
  detail: "Clue",
  roles: {
    word: "Words",
    clue: "Clues",
    section: "Week or list",
    count: "How often used",
    unused: "Not used",
  },
};

/** @param {string} value */
export const listNameField = (value) =>
  field("The list’s name", { name: "name", value, required: true, autocomplete: "off" });

/** @param {Api.ListForm} form @param {string | null} chosen */
export function languageField({ languages }, chosen) {
  const options = [["", "Not said"], ...languages.map(({ code, name }) => [code, name])];
  if (chosen && !languages.some(({ code }) => code === chosen)) options.push([chosen, chosen]);
  return select("Language", "language", options, chosen ?? "");
}

/**
 * A list's preview, with the tick for accents, which shows only while the list has some.
 * @param {(choices: Choices) => Promise<Api.ListPreview>} read
 * @param {{ ignoresAccents?: boolean, heard?: (reply: Api.ListPreview) => void }} options
 */
export function wordsPreview(read, { ignoresAccents = false, heard }) {
  const tick = h("input", { type: "checkbox", checked: ignoresAccents });
  const accents = h("label.tick", tick, "Mark a word right without its accents");
  /** @param {Api.ListPreview} reply @returns {Dom.Child} */
  function extras(reply) {
    accents.hidden = !reply.has_accents;
    heard?.(reply);
    return grownUpWords(reply, preview.takeOut);
  }
  const preview = tablePreview(WORDS, read, extras);
  preview.element.classList.add("words-preview");
  return { ...preview, accents, ignoresAccents: () => tick.checked };
}

/**
 * @param {Api.ListPreview} reply @param {(row: Api.ReadRow, text: string) => void} drop
 * @returns {Dom.Child}
 */
function grownUpWords({ grown_up }, drop) {
  if (grown_up.length === 0) return null;
  const items = grown_up.map(({ word, in_clue, row }) =>
    h(
      "li",
      h("span", h("strong", word), in_clue.length > 0 && ` (its clue has ${listed(in_clue)})`),
      button("Drop", () => drop(row, word), { class: "small", "aria-label": `Drop ${word}` }),
    ),
  );
  const said =
    "A child is not usually shown these words. Pupils will be asked each one that you keep.";
  return h("div.note.grown-up", h("p", said), h("ul", items));
}
