// For the owner: all the groups.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { card } from "../parts/controls.js";
import { fullDate } from "../set-work/weeks.js";
import { deletedLink } from "../undo/page.js";
import { groupFrame } from "./frame.js";
import { groupPage, newGroupPage } from "./group.js";
import { yearEndPage } from "./year-end.js";

const NAMES_SHOWN = 3;

/** @param {App.Visit} visit */
export async function groupsPage(visit) {
  const groups = await api.get("/groups");
  if (visit.id) return groupPage(visit, groups);
  const inUse = groups.filter(({ archived }) => !archived);
  if (visit.query.do === "make") return newGroupPage(visit, inUse);
  if (visit.query.do === "move-up") return yearEndPage(inUse, Number(visit.query.group));
  const archived = groups.filter(({ archived }) => archived);
  const help =
    "A group is a class, or any pupils who get the same lists. " +
    "Pupils see only their own groups’ lists and players.";
  return groupFrame(
    "Groups",
    h("p.muted", help),
    h(
      "div.row",
      h("a.button.primary", { href: "#/groups?do=make" }, "Make a group"),
      inUse.length > 0 && h("a.button", { href: "#/groups?do=move-up" }, "End the year"),
      deletedLink(),
    ),
    inUse.length > 0 && card("In use", h("ul.rows.group-list", inUse.map(line))),
    archived.length > 0 && card("Archived", h("ul.rows.group-list", archived.map(line))),
  );
}

/** @param {Api.GroupReply} group */
function line({ id, name, players, archived }) {
  const some = players.slice(0, NAMES_SHOWN).join(", ") + (players.length > NAMES_SHOWN ? "…" : "");
  const size = counted(players.length, "pupil");
  const detail = archived
    ? `${size}, until ${fullDate(archived)}`
    : [size, some].filter(Boolean).join(": ");
  const caption = h("span.caption", h("strong", name), " ", h("small", detail));
  return h("li", h("a", { href: `#/groups/${id}` }, caption));
}
