import { around, h } from "../lib/dom.js";
import { go } from "../lib/router.js";

/** @param {Api.Table} table */
export function tableDrawing({ title, columns, rows, game_ids: gameIds }) {
  if (!rows.length) return null;
  /** @param {number} index */
  const align = (index) => ({ class: columns[index]?.numeric && "numeric" });
  const hasHead = columns.some((column) => column.title);
  /** @param {Api.Column} column @param {number} index */
  const heading = (column, index) => h("th", { scope: "col", ...align(index) }, column.title);

  /** @param {(string | number)[]} row @param {number} number */
  function line([first, ...rest], number) {
    const cells = rest.map((cell, index) => h("td", align(index + 1), cell));
    /** @param {Dom.Child} content */
    const lead = (content) => h("th", { scope: "row", ...align(0) }, content);
    if (!gameIds[number]) return h("tr", lead(first), cells);
    const review = `/review/${gameIds[number]}`;
    /** @param {Event} event */
    const onclick = (event) => around(event, "a") || go(review);
    return h("tr.opens", { onclick }, lead(h("a", { href: `#${review}` }, first)), cells);
  }

  return h(
    "div.scroller",
    { role: "group", "aria-label": title, tabindex: hasHead && 0 },
    h(
      "table",
      { class: !hasHead && "figures" },
      hasHead && h("thead", h("tr", columns.map(heading))),
      h("tbody", rows.map(line)),
    ),
  );
}
