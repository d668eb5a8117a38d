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
  if (!name) return listChoice(await listsOnOffer());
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

/** Those that are set for the pupil, or else all. */
async function listsOnOffer() {
  const { lists } = await api.get("/this-week");
  if (lists.length) return lists.map(({ request }) => String(request.words));
  return (await api.get("/lists")).map(({ name }) => name);
}

/** @param {string[]} lists */
function listChoice(lists) {
  if (lists.length === 1) return go(addressOf(lists[0]), { replace: true });
  return h(
    "div.card.narrow.stack",
    h("h1", "Spell"),
    h("p", lists.length ? "Which list?" : "There is no list of words to spell yet."),
    lists.map((name) => h("a.button.large", { href: `#${addressOf(name)}` }, name)),
    !lists.length && h("p.muted", "The owner of this server can add one."),
    h("a", { href: "#/" }, "Home"),
  );
}
