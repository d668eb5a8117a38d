// People against words. Each cell has a sign as well as a colour, and opens to tell more.

import { fill, h } from "../lib/dom.js";
import { rove } from "../parts/roving.js";

const WORDS_ACROSS = 22; // As many as a laptop has room for.
const MISSED = "missed in the test";

const missedSign = () => h("small.missed-sign", "✗");

/** @typedef {(row: Api.MatrixRow, word: string) => Dom.Child} CellExtra */

/** @param {Api.Matrix} matrix @param {CellExtra} [cellExtra] It follows what a cell tells. */
export function matrixDrawing({ title, words, rows, symbols, language: lang }, cellExtra) {
  const hasTest = rows.some(({ mark }) => mark);
  const kinds = Object.keys(symbols);
  const look = (/** @type {string} */ kind) => `kind-${kinds.indexOf(kind)}`;
  const opened = h("p.matrix-opened", { role: "status" }, "Choose a cell to see what was written.");
  /** @type {HTMLElement | undefined} */
  let chosen;

  /** @param {Api.MatrixRow} row @param {number} column */
  function cellButton(row, column) {
    const [{ label, cells }, word] = [row, words[column]];
    const { kind, detail, is_missed_in_test: isMissed } = cells[column];
    function open() {
      chosen?.removeAttribute("aria-current");
      chosen = cell;
      opened.classList.add("is-open");
      cell.setAttribute("aria-current", "true");
      const heading = h("strong", `${label}, `, h("span", { lang }, word), `: ${kind}. `);
      fill(opened, heading, detail, " ", detail && cellExtra?.(row, word));
    }
    const name = `${label}, ${word}: ${kind}${isMissed ? `, ${MISSED}` : ""}`;
    const cell = h(
      "button.matrix-symbol",
      { type: "button", class: look(kind), "aria-label": name, onclick: open, onfocus: open },
      symbols[kind],
      isMissed && missedSign(),
    );
    return cell;
  }

  const buttons = rows.map((row) => words.map((_, column) => cellButton(row, column)));
  rove(buttons.flat(), words.length);
  const head = h(
    "tr",
    h("td"),
    words.map((word) => h("th", { scope: "col", lang }, h("span", word))),
    h("th.matrix-total", { scope: "col" }, h("span", kinds[0])),
    hasTest && h("th.matrix-total", { scope: "col" }, h("span", "test")),
  );
  /** @param {Api.MatrixRow} row @param {number} number */
  const line = ({ label, total, mark }, number) =>
    h(
      "tr",
      h("th", { scope: "row" }, label),
      buttons[number].map((cell) => h("td", cell)),
      h("td.muted", total),
      hasTest && h("td.test-mark", mark || "–"),
    );
  /** @param {string} kind */
  const meaning = (kind) =>
    h("li", h("span.matrix-symbol", { class: look(kind) }, symbols[kind]), kind);
  return h(
    "div.stack",
    h("ul.matrix-legend", kinds.map(meaning), hasTest && h("li", missedSign(), ` ${MISSED}`)),
    h(
      "div.matrix",
      { class: words.length <= WORDS_ACROSS && "few-words" },
      h("table", { "aria-label": title }, h("thead", head), h("tbody", rows.map(line))),
    ),
    opened,
  );
}
