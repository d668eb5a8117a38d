// For the owner: a new list, pasted or from a file, and its preview.

import { api } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { messageOf } from "../lib/errors.js";
import { notify } from "../lib/messages.js";
import { go } from "../lib/router.js";
import { button, card, field, form, select, submitButton, VERBATIM } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { listPath } from "./addresses.js";
import { languageField, listNameField } from "./fields.js";
import { entryRows, entryTable } from "./rows.js";

/** @param {File} file @returns {Promise<string>} */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be opened. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

/** @param {Api.ListPreview} preview */
function columnField({ columns, column }) {
  if (columns.length < 2) return null;
  const options = columns.map(({ number, sample }) => [
    String(number),
    number ? `${number}: ${sample}` : sample,
  ]);
  return select("Which column has the words?", "column", options, String(column));
}

/** @param {Api.ListPreview} preview */
function tooLongToCorrect(preview) {
  const lines = preview.left_out.map(({ word, why }) => h("li", `${word}: ${why}`));
  return [
    h("p.note", "This list is too long to correct here. Correct its file, or save it as it is."),
    entryTable(preview),
    lines.length > 0 && h("details", h("summary", "Left out"), h("ul", lines)),
  ];
}

/** @param {Api.ListForm} listForm */
export function addingCard(listForm) {
  const place = h("div.stack");
  const problem = h("p.problem", { role: "alert" });
  const naming = listNameField(listForm.suggested_name);
  const thisWeek = h("input", { type: "checkbox", name: "this_week", checked: true });
  let asked = 0;

  /** @param {Api.ListSource} source */
  async function preview(source) {
    const mine = ++asked;
    if (new Blob([source.text ?? ""]).size > listForm.max_bytes)
      throw new Error(listForm.too_large);
    const read = await api.post("/list-preview", source);
    if (mine !== asked) return;
    const heading = h("p", { tabindex: -1 }, "Check it, put right what is wrong, and save it.");
    fill(place, heading, previewForm(source, read));
    heading.focus();
  }

  /** @param {Api.ListSource} source @param {Api.ListPreview} read */
  function previewForm(source, read) {
    const rows = read.can_correct ? entryRows(read.entries, read.left_out) : null;
    const unshown = read.left_out_count - read.left_out.length;

    /** @param {Record<string, string>} values */
    async function save({ name, language }) {
      const words = rows ? { entries: rows.read() } : { source };
      const wanted = { name, language: language || null, this_week: thisWeek.checked };
      const saved = await api.post("/lists", { ...wanted, ...words });
      notify(`Saved ${saved.name}.`);
      go(listPath(saved.name));
    }

    /** @param {Event} event */
    async function onchange({ target }) {
      if (!(target instanceof HTMLSelectElement)) return;
      const isColumn = target.name === "column";
      if (rows?.isChanged()) {
        if (!isColumn) return; // The language is applied to the corrected words as they are saved.
        const body = h("p", "The corrections that you have made will be lost.");
        if (!(await ask({ title: "Read another column?", body, yes: "Read it" }))) {
          target.value = String(read.column);
          return;
        }
      }
      const change = isColumn ? { column: Number(target.value) } : { language: target.value };
      await showingRefusal(() => preview({ ...source, ...change }));
    }

    return form(
      save,
      read.notes.map((note) => h("p.note", note)),
      h("div.list-facts", { onchange }, columnField(read), languageField(listForm, read.language)),
      rows?.element ?? tooLongToCorrect(read),
      unshown > 0 && h("p.muted", `${unshown.toLocaleString("en")} more were left out.`),
      naming,
      h("label.tick", thisWeek, "Make it this week’s list"),
      h("div.row", submitButton("Save the list", { class: "primary" }), button("Back", back)),
    );
  }

  /** @param {() => Promise<void>} task */
  async function showingRefusal(task) {
    setText(problem, "");
    await task().catch((error) => setText(problem, messageOf(error)));
  }

  /** @param {Event} event */
  async function takeFile({ target }) {
    const file = target instanceof HTMLInputElement && target.files?.[0];
    if (!file) return;
    await showingRefusal(async () => {
      if (file.size > listForm.max_bytes) throw new Error(listForm.too_large);
      await preview({ file_name: file.name, file: await inBase64(file) });
    });
    target.value = ""; // So that the same file can be chosen again, once it has been corrected.
  }

  function back() {
    asked++;
    setText(problem, "");
    fill(place, start);
    box.focus();
  }

  const box = h("textarea.pasting", {
    ...VERBATIM,
    name: "text",
    rows: 7,
    required: true,
    "data-focus": true,
  });
  const start = form(
    ({ text }) => showingRefusal(() => preview({ text })),
    h("label.field", h("span", "Paste the words"), box),
    h("p.help", "As you have them. To give a clue, write: island: land with water all round"),
    submitButton("Preview", { class: "primary" }),
    field(`Or choose a file, of up to ${listForm.limit}`, { type: "file", onchange: takeFile }),
    h("p.help", "Text or CSV."),
  );
  fill(place, start);
  return card("A new list", place, problem);
}
