// One list: its words, and what can be done with it.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { go, reopen } from "../lib/router.js";
import { counted } from "../lib/text.js";
import { button, form, submitButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { CAN_BE_UNDONE, offerUndo } from "../undo/offer.js";
import { listPath, nameInAddress } from "./addresses.js";
import { languageField, listNameField } from "./fields.js";
import { entryRows, entryTable } from "./rows.js";
import { listUses } from "./uses.js";

/** @param {string | null} name */
async function setThisWeek(name) {
  await api.put("/this-week", { name });
  notify(name ? `${name} is this week’s list.` : "No list is this week’s now.");
  reopen();
}

/** @param {Api.ListDetails} list */
async function remove({ name, count }) {
  const goes = `The list and its ${counted(count, "word")} go.`;
  const stays = "Games that were played with it, and pupils’ tries of its words, are kept.";
  const body = [h("p", `${goes} ${stays}`), h("p", CAN_BE_UNDONE)];
  if (!(await ask({ title: `Remove ${name}?`, body, yes: "Remove", isRisky: true }))) return;
  await api.delete(listPath(name));
  await offerUndo("remove_list", name, "/lists");
  go("/lists", { replace: true });
}

/** @param {Api.ListDetails} list */
function ownersControls(list) {
  const { name, this_week } = list;
  return h(
    "div.row",
    h("a.button", { href: `#${listPath(name)}/edit` }, "Edit"),
    this_week
      ? button("No longer this week’s", () => setThisWeek(null))
      : button("Make it this week’s", () => setThisWeek(name)),
    button("Remove…", () => remove(list)),
  );
}

/** @param {App.Visit} visit */
export async function listPage({ me, name }) {
  const list = await api.get(listPath(nameInAddress(name)));
  return h(
    "div.stack.roomy",
    h(
      "header.row",
      h("h1", list.name),
      list.this_week && h("span.chip", "This week"),
      h("a.all-lists", { href: "#/lists" }, "All lists"),
    ),
    listUses(list.name, list.activities, me),
    h("section.card.stack", entryTable(list), me.isOwner && ownersControls(list)),
  );
}

/** @param {App.Visit} visit */
export async function editListPage({ name }) {
  const [list, listForm] = await Promise.all([
    api.get(listPath(nameInAddress(name))),
    api.get("/list-form"),
  ]);
  const path = listPath(list.name);
  const rows = list.can_correct ? entryRows(list.entries, []) : null;

  /** @param {Record<string, string>} values */
  async function save({ name, language }) {
    const isChanged = rows && (rows.isChanged() || (language || null) !== list.language);
    const words = isChanged && { entries: rows.read(), language: language || null };
    const saved = await api.patch(path, { name, version: list.version, ...words });
    const isReplaced = words && (await api.get(listPath(saved.name))).version !== list.version;
    if (isReplaced) await offerUndo("replace_list", saved.name, listPath(saved.name));
    else notify(`Saved ${saved.name}.`);
    go(listPath(saved.name), { replace: true });
  }

  const editor = form(
    save,
    h("div.list-facts", listNameField(list.name), rows && languageField(listForm, list.language)),
    rows?.element ?? h("p.note", "This list is too long to correct here, but it can be renamed."),
    h("p.muted", "Pupils keep their tries of every word that stays."),
    h(
      "div.row",
      submitButton("Save", { class: "primary" }),
      h("a.button", { href: `#${path}` }, "Cancel"),
    ),
  );
  return h("div.stack.roomy", h("h1", `Edit ${list.name}`), h("section.card", editor));
}
