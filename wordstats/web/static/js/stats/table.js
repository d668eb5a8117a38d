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
    const cells = rest.map((cell, index) =>
      h("td", { ...align(index + 1), "data-title": columns[index + 1]?.title }, cell),
    );
    /** @param {Dom.Child} content */
    const lead = (content) =>
      h("th", { scope: "row", ...align(0), "data-title": columns[0]?.title }, content);
    if (!gameIds[number]) return h("tr", lead(first), cells);
    const review = `/review/${gameIds[number]}`;
    /** @param {Event} event */
    const onclick = (event) => around(event, "a") || go(review);
    return h("tr.opens", { onclick }, lead(h("a", { href: `#${review}` }, first)), cells);
  }

  const element = h(
    "div.scroller",
    { role: "group", "aria-label": title, tabindex: hasHead && 0 },
    h(
      "table",
      { class: !hasHead && "figures" },
      hasHead && h("thead", h("tr", columns.map(heading))),
      h("tbody", rows.map(line)),
    ),
  );
  if (hasHead) stackWhenNarrow(element);
  return element;
}

/** Where its columns do not fit, each row becomes a block of titled figures. @param {Element} box */
function stackWhenNarrow(box) {
  let width = 0;
  function fit() {
    if (box.clientWidth === width) return;
    width = box.clientWidth;
    box.classList.remove("stacked");
    box.classList.toggle("stacked", box.scrollWidth > width);
  }
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(box);
}
