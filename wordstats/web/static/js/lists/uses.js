// What can be done with a list.

import { h } from "../lib/dom.js";
import { caption, option } from "../pages/menu-items.js";
import { listPath, onList } from "./addresses.js";

const OWNERS_USES = [
  ["/stats/spelling", "Who needs help", "Each pupil against each word."],
  ["/match", "Match on this list", "One board and one clock for the class."],
  ["/paper", "Worksheets", "To print, with an answer key."],
];

/** @param {string} name @param {Api.Activity[]} activities @param {App.Me} me */
export function listUses(name, activities, me) {
  const owners = OWNERS_USES.map(([path, label, hint]) =>
    h("a.button.option", { href: onList(path, name) }, caption(label, hint)),
  );
  return h("div.options", [activities.map((item) => option(item, me)), me.isOwner && owners]);
}

/** @param {Api.MenuItemView} item @param {App.Me} me */
export function thisWeekCard({ label, request, activities }, me) {
  const name = String(request.words);
  return h(
    "section.card.stack.this-week",
    h("header.spread", h("h2", label), h("a", { href: `#${listPath(name)}` }, "See the words")),
    listUses(name, activities, me),
  );
}
