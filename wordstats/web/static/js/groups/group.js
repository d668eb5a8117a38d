// For the owner: making one group, and changing it.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { notify } from "../lib/messages.js";
import { go, guardLeaving, reopen } from "../lib/router.js";
import { counted, listed } from "../lib/text.js";
import { button, card, field, form, submitButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { settingField } from "../parts/setting.js";
import { CAN_BE_UNDONE, offerUndo } from "../undo/offer.js";
import { groupTitle } from "./choice.js";
import { groupFrame } from "./frame.js";
import { namePicker } from "./picker.js";
import { groupsLine } from "./search.js";
import { showEnded, WHAT_ARCHIVING_DOES } from "./year-end.js";

const readPlayers = () => api.get("/players", { left: "true" });

/** @param {string} label @param {Dom.Attributes} more */
const nameField = (label, more = {}) =>
  field(label, { name: "name", required: true, autocomplete: "off", ...more });

/** @param {Api.GroupReply} group */
const sized = ({ name, players }) => `${name}, with ${counted(players.length, "pupil")}`;

/** @param {AbortSignal} signal @param {{ ticked: () => number[] }} picker @param {Set<number>} saved */
function guardTicks(signal, picker, saved) {
  let isGuarding = true;
  const differs = (/** @type {number[]} */ ids) =>
    ids.length !== saved.size || ids.some((id) => !saved.has(id));
  const hasUnsaved = () => isGuarding && differs(picker.ticked());
  const body = h("p", "The names that you have ticked or unticked are not saved.");
  const question = { title: "Leave without saving?", body, yes: "Leave", no: "Stay" };
  guardLeaving(signal, hasUnsaved, () => ask({ ...question, isRisky: true }));
  return () => {
    isGuarding = false;
  };
}

/** @param {App.Visit} visit @param {Api.GroupReply[]} inUse */
export async function newGroupPage({ signal }, inUse) {
  const picker = namePicker(await readPlayers(), inUse, []);
  const stopGuarding = guardTicks(signal, picker, new Set());

  /** @param {Record<string, string>} values */
  async function make({ name }) {
    const group = await api.post("/groups", { name, players: picker.ticked() });
    stopGuarding();
    notify(`Made ${sized(group)}.`);
    go("/groups");
  }
  const maker = form(
    make,
    nameField("The group’s name", { "data-focus": true }),
    picker.element,
    h("div.row", submitButton("Make the group", { class: "primary" }), backLink()),
  );
  return groupFrame("A new group", h("div.card", maker));
}

const backLink = () => h("a.button", { href: "#/groups" }, "Cancel");

/** @param {App.Visit} visit @param {Api.GroupReply[]} groups */
export async function groupPage(visit, groups) {
  const group = groups.find((each) => each.id === visit.id);
  if (!group) throw new ApiError(404, "That group has been removed.");
  const others = groups.filter((each) => each !== group && !each.archived);
  const parts = group.archived ? archivedParts(group) : await partsInUse(group, others, visit);
  return groupFrame(groupTitle(group), linksOf(group), parts);
}

/** @param {Api.GroupReply} group */
function linksOf({ id, archived }) {
  const links = [
    [`#/work?group=${id}`, "Its lists and results"],
    [`#/paper/report?of=all&group=${id}`, "Its reports"],
    ...(archived
      ? []
      : [
          [`#/cards?group=${id}`, "Its cards"],
          [`#/match?group=${id}`, "Host a match"],
        ]),
  ];
  return h(
    "div.row",
    links.map(([href, label]) => h("a.button.small", { href }, label)),
  );
}

/** @param {Api.GroupReply} group @param {Api.GroupReply[]} others @param {App.Visit} visit */
async function partsInUse(group, others, { me, signal }) {
  const picker = namePicker(await readPlayers(), others, group.player_ids);
  const before = new Set(group.player_ids);
  const stopGuarding = guardTicks(signal, picker, before);

  /** Only the changes go, so that a pupil who came in meanwhile stays. @param {Record<string, string>} values */
  async function save({ name }) {
    const ticked = picker.ticked();
    const join = ticked.filter((id) => !before.has(id));
    const leave = [...before].filter((id) => !ticked.includes(id));
    const saved = await api.patch(`/groups/${group.id}`, { name, join, leave });
    stopGuarding();
    notify(`Saved ${sized(saved)}.`);
    go("/groups");
  }

  /** @param {Record<string, string>} values */
  async function addPupil({ name, vocabulary }) {
    if (!(await isSomeoneNew(name, group))) return;
    const { player_ids } = await api.post(`/groups/${group.id}/pupils`, { name, vocabulary });
    const newcomers = player_ids.filter((id) => !before.has(id));
    for (const id of newcomers) before.add(id);
    const players = await readPlayers();
    picker.add(players, newcomers);
    adder.reset();
    const control = h("a.button.small", { href: `#/cards?players=${newcomers}` }, "Their card");
    const added = players.filter(({ id }) => newcomers.includes(id)).map((each) => each.name);
    notify(`Added ${listed(added)} to ${group.name}.`, { control, ms: 10_000 });
  }

  async function archive() {
    const body = [h("p", WHAT_ARCHIVING_DOES), h("p", CAN_BE_UNDONE)];
    if (!(await ask({ title: `Archive ${group.name}?`, body, yes: "Archive" }))) return;
    stopGuarding();
    await showEnded(await api.post(`/groups/${group.id}/archive`));
  }

  const editor = form(
    save,
    nameField("The group’s name", { value: group.name }),
    picker.element,
    h("div.row", submitButton("Save", { class: "primary" }), backLink()),
  );
  const adder = form(
    addPupil,
    h("div.inline", nameField("A new pupil’s name"), submitButton("Add")),
    h(
      "p.help",
      "For someone who has no profile yet. A pupil in another class may have the same name.",
    ),
    settingField({ ...me.vocabulary_form, value: "child" }),
  );
  const ending = h(
    "div.row",
    h("a.button", { href: `#/groups?do=move-up&group=${group.id}` }, "Move up…"),
    button("Archive…", archive),
    removeButton(group, stopGuarding),
  );
  return [
    card("Who is in it", editor),
    h("div.columns", card("A late joiner", adder), card("When it ends", ending)),
  ];
}

/** The same for "Lee, Sam" and "Sam Lee". @param {string} name */
const wordsOf = (name) =>
  String(
    name
      .toLowerCase()
      .match(/[^\s,]+/g)
      ?.sort(),
  );

/** @param {string} typed @param {Api.GroupReply} group */
async function isSomeoneNew(typed, group) {
  const called = (await readPlayers()).filter(({ name }) => wordsOf(name) === wordsOf(typed));
  // The server refuses a namesake in the same group.
  if (called.length === 0 || called.some(({ groups }) => groups?.includes(group.name))) return true;
  const who = called.map((player) => `${player.name} (${groupsLine(player) || "in no group"})`);
  const text = `There is already ${listed(who)}. If you mean them, search for their name above and tick it.`;
  const title = `Is this another ${called[0].name}?`;
  return ask({ title, body: h("p", text), yes: "Add another", isRisky: true });
}

/** @param {Api.GroupReply} group */
function archivedParts(group) {
  /** @param {Record<string, string>} values */
  async function bringBack({ name }) {
    const back = await api.post(`/groups/${group.id}/bring-back`, { name });
    notify(`Brought back ${sized(back)}. It has no work set.`);
    reopen();
  }
  const names = group.players.map((name) => h("li.chip", name));
  const name = nameField("The group’s name", { value: group.name });
  return h(
    "div.columns",
    card("Who was in it", names.length ? h("ul.chips", names) : h("p.muted", "Nobody.")),
    card(
      "Use it again",
      form(bringBack, h("div.inline", name, submitButton("Bring back"))),
      h("div.row", removeButton(group)),
    ),
  );
}

/** @param {Api.GroupReply} group */
function removeButton({ id, name, archived }, beforeLeaving = () => {}) {
  async function remove() {
    const text =
      "Its pupils and their results stay, but the record of what was set for it goes. " +
      (archived
        ? "Those of its pupils who had left are listed again."
        : "To keep that record, archive it instead.");
    const body = [h("p", text), h("p", CAN_BE_UNDONE)];
    if (!(await ask({ title: `Remove ${name}?`, body, yes: "Remove", isRisky: true }))) return;
    await api.delete(`/groups/${id}`);
    beforeLeaving();
    go("/groups", { replace: true });
    await offerUndo("remove_group", name, "/groups");
  }
  return button("Remove…", remove, { class: "danger" });
}
