// Spell: which list, and then a session on it.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { prefersListening, sessionView } from "./session.js";
import { voicesFound } from "./voice.js";

/** @param {string} name */
const addressOf = (name) => `/spell/${encodeURIComponent(name)}`;

/** @param {App.Visit} visit */
export async function spellingPage({ name, signal }) {
  if (!name) return listChoice(await api.get("/lists"));
  const session = await api.post("/spelling", { words: decoded(name) });
  if (prefersListening()) await voicesFound(); // Or the word would be shown meanwhile.
  return signal.aborted ? null : sessionView(session, signal);
}

/** A name that was typed into the address may have a bare percent sign. @param {string} name */
function decoded(name) {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** @param {Api.ListSummary[]} lists */
function listChoice(lists) {
  const only = lists.length === 1 ? lists[0] : lists.find((list) => list.this_week);
  if (only) return go(addressOf(only.name), { replace: true });
  return h(
    "div.card.narrow.stack",
    h("h1", "Spell"),
    h("p", lists.length ? "Which list?" : "There is no list of words to spell yet."),
    lists.map(({ name }) => h("a.button.large", { href: `#${addressOf(name)}` }, name)),
    !lists.length && h("p.muted", "The owner of this server can add one."),
    h("a", { href: "#/" }, "Home"),
  );
}
