// For the owner: importing an export, with a preview before it and an Undo after it.

import { api } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { messageOf } from "../lib/errors.js";
import { progressBar } from "../lib/progress.js";
import { button, card, primaryButton } from "../parts/controls.js";

/** @param {Record<string, number>} counts */
const hasAny = (counts) => Object.keys(counts).length > 0;

/** @param {{ summary: string, notes: readonly string[] }} report */
const said = ({ summary, notes }) => [
  h("p.note", summary),
  notes.map((note) => h("p.muted", note)),
];

/** @param {() => Promise<void>} onChange */
export function importCard(onChange) {
  const chooser = h("input", { type: "file", accept: ".json,application/json", onchange: take });
  const outcome = h("div.stack", { tabindex: -1 });
  const problem = h("p.problem", { role: "alert" });

  /** @param {Dom.Child[]} children */
  function show(...children) {
    fill(outcome, children);
    outcome.focus({ preventScroll: true });
    outcome.scrollIntoView({ block: "nearest" });
  }

  /** Nothing else can be started meanwhile. @param {string} doing @param {() => unknown} task */
  async function step(doing, task) {
    setText(problem, "");
    chooser.disabled = true;
    show(h("p.muted", doing), progressBar(doing));
    try {
      await task();
    } catch (error) {
      fill(outcome);
      setText(problem, messageOf(error));
    } finally {
      chooser.disabled = false;
      chooser.value = ""; // So that the same file can be chosen again.
    }
  }

  function take() {
    const file = chooser.files?.[0];
    if (file) void preview(file, false);
  }

  /** @param {File} file @param {boolean} restoresDeleted @param {boolean} isDryRun */
  const send = (file, restoresDeleted, isDryRun) =>
    api.upload("/data/import", file, {
      name: file.name,
      restore_deleted: Number(restoresDeleted),
      dry_run: Number(isDryRun),
    });

  /** @param {File} file @param {boolean} restoresDeleted @returns {Promise<void>} */
  function preview(file, restoresDeleted) {
    return step(`Checking ${file.name}...`, async () => {
      const report = await send(file, restoresDeleted, true);
      const onchange = () => preview(file, !restoresDeleted);
      const tick = h("input", { type: "checkbox", checked: restoresDeleted, onchange });
      show(
        h("h3", file.name),
        said(report),
        (restoresDeleted || hasAny(report.skipped)) &&
          h("label.tick", tick, "Bring back what was deleted here"),
        h(
          "div.row",
          primaryButton("Import", () => bringIn(file, restoresDeleted)),
          button("Cancel", () => {
            fill(outcome);
            chooser.focus();
          }),
        ),
      );
    });
  }

  /** @param {File} file @param {boolean} restoresDeleted */
  function bringIn(file, restoresDeleted) {
    return step(`Importing ${file.name}...`, async () => {
      const report = await send(file, restoresDeleted, false);
      const { undo_id } = report;
      await onChange();
      show(h("h3", file.name), said(report), undo_id && button("Undo", () => undo(undo_id)));
    });
  }

  /** @param {number} id */
  function undo(id) {
    return step("Undoing the import...", async () => {
      const undone = await api.post(`/undo/${id}`);
      await onChange();
      show(said(undone), undone.way_back && h("p.muted", undone.way_back));
    });
  }

  return card(
    "Import",
    h("p.muted", "Add the history from another computer. You see what it would do first."),
    h("label.field", h("span", "Choose a JSON export"), chooser),
    outcome,
    problem,
  );
}
