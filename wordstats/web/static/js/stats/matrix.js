// People against words. Each cell has a sign as well as a colour, and opens to tell more.

import { fill, h } from "../lib/dom.js";
import { rove } from "../parts/roving.js";

const WORDS_ACROSS = 22; // As many as a laptop has room for.

/** @param {Api.Matrix} matrix */
export function matrixDrawing({ title, words, rows, symbols, language: lang }) {
  const kinds = Object.keys(symbols);
  const look = (/** @type {string} */ kind) => `kind-${kinds.indexOf(kind)}`;
  const opened = h("p.matrix-opened", { role: "status" }, "Choose a cell to see what was written.");
  /** @type {HTMLElement | undefined} */
  let chosen;

  /** @param {Api.MatrixRow} row @param {number} column */
  function cellButton({ label, cells }, column) {
    const [{ kind, detail }, word] = [cells[column], words[column]];
    function open() {
      chosen?.removeAttribute("aria-current");
      chosen = cell;
      opened.classList.add("is-open");
      cell.setAttribute("aria-current", "true");
      fill(opened, h("strong", `${label}, `, h("span", { lang }, word), `: ${kind}. `), detail);
    }
    const name = `${label}, ${word}: ${kind}`;
    const cell = h(
      "button.matrix-symbol",
      { type: "button", class: look(kind), "aria-label": name, onclick: open, onfocus: open },
      symbols[kind],
    );
    return cell;
  }

  const buttons = rows.map((row) => words.map((_, column) => cellButton(row, column)));
  rove(buttons.flat(), words.length);
  const head = h(
    "tr",
    h("td"),
    words.map((word) => h("th", { scope: "col", lang }, h("span", word))),
    h("th", { scope: "col" }, h("span", kinds[0])),
  );
  /** @param {Api.MatrixRow} row @param {number} number */
  const line = ({ label, total }, number) =>
    h(
      "tr",
      h("th", { scope: "row" }, label),
      buttons[number].map((cell) => h("td", cell)),
      h("td.muted", total),
    );
  /** @param {string} kind */
  const meaning = (kind) =>
    h("li", h("span.matrix-symbol", { class: look(kind) }, symbols[kind]), kind);
  return h(
    "div.stack",
    h("ul.matrix-legend", kinds.map(meaning)),
    h(
      "div.matrix",
      { class: words.length <= WORDS_ACROSS && "few-words" },
      h("table", { "aria-label": title }, h("thead", head), h("tbody", rows.map(line))),
    ),
    opened,
  );
}
