// The Undo button that is offered straight after a removal.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { go, reopen } from "../lib/router.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";

const OFFER_MS = 20_000;
const AFTER_RELOAD = "undo";

export const CAN_BE_UNDONE = "This can be undone for 30 days, under Recently deleted.";

/** @param {Api.UndoableView} change */
export async function undo({ id, kind, name }) {
  const { summary, notes, way_back } = await api.post(`/undo/${id}`);
  notify(summary);
  const lines = way_back ? [...notes, way_back] : notes;
  if (lines.length > 0) await tell("Undone", lines);
  if (kind === "remove_list" && notes.length === 0) go(`/lists/${encodeURIComponent(name)}`);
  else reopen();
}

/** For what has to be read, and so must not fade. @param {string} title @param {string[]} lines */
export const tell = (title, lines) =>
  ask({ title, body: lines.map((line) => h("p", line)), yes: "OK", no: null });

/**
 * Says what has just been done, with a button that takes it back.
 * @param {Api.UndoableView["kind"]} kind @param {string} name
 * @param {string} [path] The page that the change leads to, if it is another.
 */
export async function offerUndo(kind, name, path) {
  const change = await latest(kind, name);
  if (change) show(change, path);
}

/**
 * As `offerUndo`, when the page is about to be loaded again.
 * @param {Api.UndoableView["kind"]} kind @param {string} name
 */
export function offerUndoAfterReload(kind, name) {
  try {
    sessionStorage.setItem(AFTER_RELOAD, JSON.stringify([kind, name]));
  } catch {
    // Storage is switched off. It is still under Recently deleted.
  }
}

export async function offerUndoFromBeforeReload() {
  try {
    const [kind, name] = JSON.parse(sessionStorage.getItem(AFTER_RELOAD) ?? "[]");
    sessionStorage.removeItem(AFTER_RELOAD);
    if (kind) await offerUndo(kind, name);
  } catch {
    // As above; or the page has been turned away, and says so itself.
  }
}

/** @param {Api.UndoableView["kind"]} kind @param {string} name */
export async function latest(kind, name) {
  const changes = await api.get("/undo");
  return changes.find((change) => change.kind === kind && change.name === name);
}

/** @param {Api.UndoableView} change @param {string} [path] */
function show(change, path = location.hash.slice(1)) {
  const control = button("Undo", () => undo(change), { class: "small" });
  notify(`${change.title}.`, { control, ms: OFFER_MS });
  const endOnAnotherPage = () => {
    if (control.isConnected && location.hash.slice(1) !== path) notify("");
  };
  addEventListener("hashchange", endOnAnotherPage);
  setTimeout(() => removeEventListener("hashchange", endOnAnotherPage), OFFER_MS);
}
