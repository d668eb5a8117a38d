// Words that are kept from the viewer, and the way to see them anyway.

import { h } from "../lib/dom.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";

/** @param {Api.Withheld} withheld @param {() => Promise<unknown>} reveal */
export function withheldCard({ line, cost }, reveal) {
  async function showAnyway() {
    const question = { title: "Show the words?", body: h("p", cost), yes: "Show anyway" };
    if (await ask({ ...question, no: "Keep them hidden", isRisky: true })) await reveal();
  }
  return h(
    "section.card.stack.wide.screen-only",
    h("p", line),
    cost && h("div.row", button("Show anyway", showAnyway)),
  );
}
