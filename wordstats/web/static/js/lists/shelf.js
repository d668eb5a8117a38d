// Every list; and for the owner, adding one.

import { classSteps } from "../classroom/steps.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { card } from "../parts/controls.js";
import { deletedLink } from "../undo/page.js";
import { addingCard } from "./adding.js";
import { listPath } from "./addresses.js";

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
export async function listsPage({ me }) {
  const [lists, form] = await Promise.all([api.get("/lists"), me.isOwner && api.get("/list-form")]);
  lists.sort((one, other) => Number(other.this_week) - Number(one.this_week));
  const shelf = lists.length ? h("ul.rows.shelf", lists.map(line)) : h("p.muted", "None yet.");
  return h(
    "div.stack.roomy",
    h("h1", "Word lists"),
    me.isOwner && classSteps("#/lists"),
    h(
      "div.lists-page",
      form && addingCard(form),
      card("Saved lists", shelf, me.isOwner && deletedLink()),
    ),
  );
}
