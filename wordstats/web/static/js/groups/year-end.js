// For the owner: moving every group up, or archiving it, in one step.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { counted, listed } from "../lib/text.js";
import { form, submitButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { CAN_BE_UNDONE, offerUndo, tell } from "../undo/offer.js";
import { groupFrame } from "./frame.js";

export const WHAT_ARCHIVING_DOES =
  "An archived group keeps its results, and its name is free for next year. " +
  "Its pupils leave it today, its work stops, and the lists planned for it are cancelled.";

const [STAY, MOVE, ARCHIVE] = ["Leave as it is", "Move up", "Archive"];

/** 5A after 4A. With no number, there is no telling. @param {string} name */
const nextName = (name) =>
  /\d/.test(name) ? name.replace(/\d+/, (year) => String(Number(year) + 1)) : "";

/** @param {Api.EndedGroups} ended */
export async function showEnded({ kind, name, account }) {
  if (account.length > 1) await tell("Done", account);
  go("/groups", { replace: true });
  await offerUndo(kind, name, "/groups");
}

/** @param {Api.GroupReply} group @param {boolean} isMoving */
function groupRow(group, isMoving) {
  const options = [STAY, MOVE, ARCHIVE].map((text) => h("option", text));
  const what = h("select", { "aria-label": `What becomes of ${group.name}`, onchange }, options);
  const to = h("input", {
    value: nextName(group.name),
    autocomplete: "off",
    placeholder: "Next group",
    "aria-label": `The group after ${group.name}`,
  });
  function onchange() {
    to.hidden = what.value !== MOVE;
    to.required = !to.hidden;
  }
  what.value = isMoving ? MOVE : STAY;
  onchange();
  const size = h("small", counted(group.players.length, "pupil"));
  return {
    element: h("li", h("span.caption", h("strong", group.name), size), what, to),
    group,
    stays: () => what.value === STAY,
    move: () => ({ group: group.id, to: what.value === MOVE ? to.value.trim() : null }),
  };
}

/** @param {Api.GroupReply[]} groups @param {number} movingId One that starts at "Move up". */
export function yearEndPage(groups, movingId) {
  const rows = groups.map((group) => groupRow(group, group.id === movingId));

  async function finish() {
    const moves = rows.filter((row) => !row.stays()).map((row) => row.move());
    const mixed = rows
      .filter((row) => row.stays() && row.group.players.length > 0)
      .map((row) => row.group.name)
      .filter((name) => moves.some(({ to }) => to?.toLowerCase() === name.toLowerCase()));
    if (mixed.length > 0 && !(await mayMix(mixed))) return;
    await showEnded(await api.post("/groups/move-up", { moves, mix: mixed.length > 0 }));
  }

  const help =
    "To move a group up is to archive it, and put its pupils in the next, which is made if need " +
    "be. They all move at once, so 4A can become 5A while 5A becomes 6A.";
  const chooser = form(
    finish,
    h("p", help),
    h("p.muted", WHAT_ARCHIVING_DOES, " ", CAN_BE_UNDONE),
    h(
      "ul.rows.year-end",
      rows.map(({ element }) => element),
    ),
    h(
      "div.row",
      submitButton("Make these changes", { class: "primary" }),
      h("a.button", { href: "#/groups" }, "Cancel"),
    ),
  );
  return groupFrame("End the year", h("div.card", chooser));
}

/** @param {string[]} names */
function mayMix(names) {
  const text = `The pupils who are in ${listed(names)} now are not moving, so the newcomers would join them.`;
  const question = { title: "Mix two groups?", body: h("p", text), yes: "Mix them", no: "Go back" };
  return ask({ ...question, isRisky: true });
}
