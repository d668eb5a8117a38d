// One list: its words, and what can be done with it.

import { api } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { go, guardLeaving } from "../lib/router.js";
import { counted } from "../lib/text.js";
import { button, form, submitButton, valuesOf } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { mayDiscardCorrections } from "../preview/preview.js";
import { CAN_BE_UNDONE, offerUndo } from "../undo/offer.js";
import { listPath, nameInAddress } from "./addresses.js";
import { languageField, listNameField, wordsPreview } from "./fields.js";
import { listSetting } from "./for-whom.js";
import { listUses } from "./uses.js";

/** @param {Api.ListDetails} list */
async function remove({ name }) {
  // The page may have been open for days.
  const { count, lost_by_removing } = await api.get(listPath(name));
  const lost = lost_by_removing.map((text) => h("p.note", text));
  const goes = `The list and its ${counted(count, "word")} go.`;
  const stays = "Games that were played with it, and pupils’ tries of its words, are kept.";
  const body = [lost, h("p", `${goes} ${stays}`), h("p", CAN_BE_UNDONE)];
  if (!(await ask({ title: `Remove ${name}?`, body, yes: "Remove", isRisky: true }))) return;
  await api.delete(listPath(name));
  await offerUndo("remove_list", name, "/lists");
  go("/lists", { replace: true });
}

/** @param {Api.ListDetails} list */
function entryTable({ entries, count, language, ignores_accents }) {
  const rest = count - entries.length;
  return h(
    "div.stack",
    h("h2", counted(count, "word")),
    h(
      "ul.entry-table",
      entries.map(({ word, clue }) =>
        h("li", h("strong", { lang: language }, word), clue && h("small", clue)),
      ),
    ),
    rest > 0 && h("p.muted", `And ${rest.toLocaleString("en")} more.`),
    ignores_accents && h("p.muted", "A word is marked right without its accents."),
  );
}

/** @param {App.Visit} visit */
export async function listPage({ me, name }) {
  const list = await api.get(listPath(nameInAddress(name)));
  const setting = me.isOwner ? await listSetting(list) : null;
  const controls =
    setting &&
    h(
      "div.row",
      h("a.button", { href: `#${listPath(list.name)}/edit` }, "Edit"),
      setting.buttons,
      button("Remove…", () => remove(list)),
    );
  return h(
    "div.stack.roomy",
    h(
      "header.row",
      h("h1", list.name),
      list.this_week && h("span.chip", "This week"),
      h("a.all-lists", { href: "#/lists" }, "All lists"),
    ),
    setting?.said,
    listUses(list.name, list.activities, me),
    h("section.card.stack", entryTable(list), controls),
  );
}

/** Null if the teacher would rather not save. @param {Api.ListPreview["effect"]} effect */
async function whatIsMeant(effect) {
  if (!effect?.needs_warning) return {};
  const outcome = h("p", { "aria-live": "polite" }, effect.text);
  const tick = h("input", { type: "checkbox" });
  tick.addEventListener("change", () => {
    setText(outcome, (tick.checked && effect.if_corrections) || effect.text);
  });
  const choice =
    effect.if_corrections && h("label.tick", tick, "These are corrections: mark again");
  const question = { title: "This list has results", body: [outcome, choice], yes: "Save it" };
  const isSure = await ask({ ...question, no: "Keep editing", isRisky: true });
  return isSure ? { are_corrections: tick.checked } : null;
}

/** @param {App.Visit} visit */
export async function editListPage({ name, signal }) {
  const [list, listForm] = await Promise.all([
    api.get(listPath(nameInAddress(name))),
    api.get("/list-form"),
  ]);
  const [path, version] = [listPath(list.name), list.version];
  let language = list.language;
  let isSaved = false;
  const preview = wordsPreview(
    ({ corrections, first_row }) =>
      api.post("/list-rows", { name: list.name, version, language, corrections, first_row }),
    { ignoresAccents: list.ignores_accents },
  );
  await preview.read();

  /** @param {Record<string, string>} values */
  async function save({ name }) {
    await preview.check(); // Pupils may have taken the test since the last key was pressed.
    const { reply, choices } = await preview.settled();
    const meant = await whatIsMeant(reply.effect);
    if (!meant) return;
    const { corrections } = choices;
    const words = { corrections, language, ignores_accents: preview.ignoresAccents(), ...meant };
    const saved = await api.patch(path, { name, version, ...words });
    isSaved = true;
    const isReplaced = (await api.get(listPath(saved.name))).version !== version;
    if (isReplaced) await offerUndo("replace_list", saved.name, listPath(saved.name));
    else notify(`Saved ${saved.name}.`);
    go(listPath(saved.name), { replace: true });
  }

  const languages = list.can_correct && languageField(listForm, list.language);
  if (languages) {
    languages.addEventListener("change", () => {
      language = valuesOf(editor).language || null;
      preview.check();
    });
  }
  const editor = form(
    save,
    h("div.list-facts", listNameField(list.name), languages),
    preview.element,
    preview.accents,
    h(
      "div.row",
      submitButton("Save", { class: "primary" }),
      h("a.button", { href: `#${path}` }, "Cancel"),
    ),
  );
  guardLeaving(signal, () => !isSaved && preview.hasCorrections(), mayDiscardCorrections);
  return h("div.stack.roomy", h("h1", `Edit ${list.name}`), h("section.card", editor));
}
