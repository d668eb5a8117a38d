// A list's words and clues, to be corrected, and what was left out, to be put back.

import { fill, h, setText } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { button, VERBATIM } from "../parts/controls.js";

/** @param {Api.Row[]} entries @param {Api.SkippedEntry[]} leftOut */
export function entryRows(entries, leftOut) {
  const [title, list, aside] = [h("h2"), h("ol.entry-rows"), h("ul.rows")];
  const asideBox = h("div.stack", h("h3", "Left out"), aside);
  let isChanged = false;

  /** @returns {Api.Row[]} */
  function read() {
    const rows = [...list.children].map((item) => {
      const [word, clue] = item.querySelectorAll("input");
      return { word: word.value.trim(), clue: clue.value.trim() };
    });
    return rows.filter(({ word, clue }) => word || clue);
  }

  function recount() {
    setText(title, counted(read().length, "word"));
    asideBox.hidden = aside.children.length === 0;
  }

  function changed() {
    isChanged = true;
    recount();
  }

  /** @param {Api.Row} entry */
  function add(entry) {
    const item = row(entry);
    list.append(item);
    item.querySelector("input")?.focus();
    changed();
  }

  /** @param {Api.Row} entry @returns {HTMLElement} */
  function row({ word, clue }) {
    const wordBox = h("input", { ...VERBATIM, value: word, "aria-label": "Word" });
    const clueBox = h("input", {
      value: clue,
      "aria-label": "Clue",
      placeholder: "Clue (optional)",
    });
    function takeOut() {
      const text = wordBox.value.trim();
      if (text) aside.append(asideRow({ word: text, clue: clueBox.value, why: "You took it out" }));
      (item.nextElementSibling?.querySelector("input") ?? adder).focus();
      item.remove();
      changed();
    }
    /** Enter goes on to the next word, where it would have saved. @param {KeyboardEvent} event */
    function onkeydown(event) {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      const next = item.nextElementSibling?.querySelector("input");
      if (next) next.focus();
      else if (wordBox.value) add({ word: "", clue: "" });
    }
    const out = button("×", takeOut, { "aria-label": `Take out ${word}`.trim() });
    const item = h("li", { oninput: changed, onkeydown }, wordBox, clueBox, out);
    return item;
  }

  /** @param {Api.SkippedEntry} entry @returns {HTMLElement} */
  function asideRow(entry) {
    function putBack() {
      item.remove();
      add(entry);
    }
    const item = h(
      "li",
      h("span.caption", h("strong", entry.word), h("small", entry.why)),
      button("Put back", putBack, { class: "small", "aria-label": `Put back ${entry.word}` }),
    );
    return item;
  }

  const adder = button("Add a word", () => add({ word: "", clue: "" }), { class: "small" });
  fill(list, entries.map(row));
  fill(aside, leftOut.map(asideRow));
  recount();
  return {
    element: h("div.stack", title, list, adder, asideBox),
    read,
    isChanged: () => isChanged,
  };
}

/** The same, where nothing can be changed. @param {Api.ListDetails | Api.ListPreview} list */
export function entryTable({ entries, count, language }) {
  const rest = count - entries.length;
  return h(
    "div.stack",
    h("h2", counted(count, "word")),
    h(
      "ul.entry-table",
      entries.map(({ word, clue }) =>
        h("li", h("strong", { lang: language }, word), clue && h("small", clue)),
      ),
    ),
    rest > 0 && h("p.muted", `And ${rest.toLocaleString("en")} more.`),
  );
}
