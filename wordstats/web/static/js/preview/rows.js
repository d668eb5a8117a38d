// A page of what the rows gave, to be corrected.

/** @import { Corrections, Row } from "./corrections.js" */
/** @import { Kind } from "./preview.js" */
import { h } from "../lib/dom.js";
import { button, VERBATIM } from "../parts/controls.js";

/**
 * `typed` hears of each key, `takeOut` of a press on ×, and `add` of Enter in the last row.
 * `addTo` hears of the button that follows the last row of each week.
 * @param {Row[]} rows @param {Kind} kind @param {Corrections} corrections
 * @param {{ typed: () => void, takeOut: (row: Row, place: number) => void, add: () => void,
 *   addTo: (row: Row, section: string) => void }} on
 */
export function entryRows(rows, kind, corrections, on) {
  /** @param {Row} row @param {number} place */
  function item(row, place) {
    const { text, detail } = corrections.of(row).entries[place];
    const textBox = h("input", { ...VERBATIM, value: text, "aria-label": kind.text });
    const detailBox = h("input", {
      value: detail,
      "aria-label": kind.detail,
      placeholder: `${kind.detail} (optional)`,
    });
    function oninput() {
      const typed = { text: textBox.value, detail: detailBox.value };
      Object.assign(corrections.open(row).entries[place], typed);
      on.typed();
    }
    /** Enter goes on to the next row, where it would have saved. @param {KeyboardEvent} event */
    function onkeydown(event) {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      const next = items[items.indexOf(element) + 1]?.querySelector("input");
      if (next) next.focus();
      else if (textBox.value) on.add();
    }
    const label = `Take out ${text}`.trim();
    /** @type {HTMLElement} */
    const element = h(
      "li",
      { oninput, onkeydown, "data-row": row.number },
      textBox,
      detailBox,
      button("×", () => on.takeOut(row, place), { "aria-label": label }),
    );
    items.push(element);
    return element;
  }

  /** @type {HTMLElement[]} */
  const items = [];
  const filled = rows.filter((row) => corrections.of(row).entries.length > 0);
  /** @type {Map<string, Row>} */
  const lastRows = new Map();
  for (const row of filled) {
    for (const { section } of corrections.of(row).entries)
      lastRows.set(section || row.section, row);
  }
  lastRows.delete("");
  /** @param {[string, Row]} week */
  const adder = ([section, row]) =>
    h(
      "li.adder",
      button(`Add to ${section}`, () => on.addTo(row, section), { class: "small" }),
    );
  return filled.map((row, at) => [
    row.section && row.section !== filled[at - 1]?.section && h("li.section", row.section),
    corrections.of(row).entries.map((_, place) => item(row, place)),
    [...lastRows].filter(([, last]) => last === row).map(adder),
  ]);
}

/** @param {Api.TableView} table @param {(row: number) => unknown} show */
export function pager({ first_row, page_size, row_count }, show) {
  const [page, pages] = [Math.ceil(first_row / page_size), Math.ceil(row_count / page_size)];
  if (pages < 2) return null;
  /** @param {number} wanted */
  const turnTo = (wanted) => show((Math.min(Math.max(wanted, 1), pages) - 1) * page_size + 1);
  /** @type {HTMLInputElement} */
  const box = h("input", {
    inputmode: "numeric",
    value: page,
    "aria-label": "Page",
    onchange: () => turnTo(Number.parseInt(box.value, 10) || page),
    onkeydown(event) {
      if (event.key !== "Enter") return;
      event.preventDefault(); // It would save.
      box.blur();
    },
  });
  /** @param {string} label @param {number} to */
  const step = (label, to) =>
    button(label, () => turnTo(to), { "aria-disabled": (to < 1 || to > pages) && "true" });
  return h(
    "nav.pager",
    { "aria-label": "Pages" },
    step("Previous", page - 1),
    h("label", box, `of ${pages.toLocaleString("en")}`),
    step("Next", page + 1),
  );
}
