// Every list; and for the owner, adding one.

import { classSteps } from "../classroom/steps.js";
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { card } from "../parts/controls.js";
import { deletedLink } from "../undo/page.js";
import { addingCard } from "./adding.js";
import { listPath } from "./addresses.js";
import { groupsInUse } from "./for-whom.js";
import { thisWeeksFirst } from "./order.js";

/** @param {Api.ListSummary} list */
function line({ name, to_spell, this_week }) {
  return h(
    "li",
    h(
      "span.caption",
      h("a", { href: `#${listPath(name)}` }, name),
      h("small", counted(to_spell, "word")),
    ),
    this_week && h("span.chip", "This week"),
  );
}

/** @param {App.Visit} visit */
export async function listsPage({ me, signal }) {
  const shelf = h("div");
  async function showShelf() {
    const lines = thisWeeksFirst(await api.get("/lists")).map(line);
    fill(shelf, lines.length ? h("ul.rows.shelf", lines) : h("p.muted", "None yet."));
  }
  const [form, groups, plan] = await Promise.all([
    me.isOwner && api.get("/list-form"),
    me.isOwner ? groupsInUse() : [],
    me.isOwner && api.get("/work"),
    showShelf(),
  ]);
  return h(
    "div.stack.roomy",
    h("h1", "Word lists"),
    me.isOwner && classSteps("#/lists"),
    h(
      "div.lists-page",
      form && plan && addingCard(form, groups, plan, signal, showShelf),
      card("Saved lists", shelf, me.isOwner && deletedLink()),
    ),
  );
}
