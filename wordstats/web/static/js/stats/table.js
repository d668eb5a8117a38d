import { h } from "../lib/dom.js";
import { go } from "../lib/router.js";

export function tableDrawing({ title, columns, rows, game_ids: gameIds = [] }) {
  if (!rows.length) return null;
  const align = (index) => ({ class: columns[index]?.numeric && "numeric" });
  const hasHead = columns.some((column) => column.title);
  const heading = (column, index) => h("th", { scope: "col", ...align(index) }, column.title);

  function line([first, ...rest], number) {
    const cells = rest.map((cell, index) => h("td", align(index + 1), cell));
    const lead = (content) => h("th", { scope: "row", ...align(0) }, content);
    if (!gameIds[number]) return h("tr", lead(first), cells);
    const review = `/review/${gameIds[number]}`;
    const onclick = (event) => event.target.closest("a") || go(review);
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
