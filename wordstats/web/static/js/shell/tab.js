// Which player this tab is. `?as=ID` names one, `?who=1` asks, and otherwise it is the last.
// A loaded page only ever has one player, so no move that is waiting can go as another.

import { api } from "../lib/api.js";
import { pinnedPlayer, pinPlayer } from "../lib/memory.js";
import { actAs, shownPlayer } from "../lib/player.js";
import { reopen } from "../lib/router.js";

const ONE_PLAYERS_GAME = /^#\/(game|review|oxo|apples|hangman)\/\d/;

/** @param {string} name */
function numberInQuery(name) {
  const text = new URLSearchParams(location.search).get(name) ?? "";
  return /^\d{1,15}$/.test(text) ? Number(text) : null;
}

/** @param {string} query */
const setQuery = (query, hash = location.hash) =>
  history.replaceState(null, "", `/${query}${hash}`);

/** Where the tab was heading, unless that was the last player's own game. */
const hashForAnother = () => (ONE_PLAYERS_GAME.test(location.hash) ? "#/" : location.hash);

export const isAsking = () => numberInQuery("who") !== null;

/** The page that asks who is playing, and then comes back here. */
export const askingAddress = () => `/?who=1${location.hash}`;

/** The request to be let in that this tab waits for. It is in the address, to outlast a reload. */
export const awaitedRequest = () => numberInQuery("request");

/** @param {number | null} number */
export function awaitRequest(number) {
  setQuery(number === null ? "?who=1" : `?who=1&request=${number}`);
  reopen();
}

/** @param {number} id */
function pin(id) {
  pinPlayer(id);
  actAs(id);
}

export function openTab() {
  if (isAsking()) return;
  const id = numberInQuery("as") ?? pinnedPlayer();
  if (id !== null) pin(id);
  setQuery("");
}

/**
 * Whether the tab has a player. A new tab takes one only where there can be no doubt.
 * @param {App.Me} me
 */
export function findPlayer(me) {
  if (isAsking() || me.player_id === null) return false;
  if (shownPlayer() === null && !me.isOwner && me.profiles.length > 1) return false;
  pin(me.player_id);
  return true;
}

/** Goes on as this player. @param {number} id */
export function become(id) {
  const isAnother = pinnedPlayer() !== null && pinnedPlayer() !== id;
  const hash = isAnother ? hashForAnother() : location.hash;
  if (shownPlayer() !== null && shownPlayer() !== id) return location.replace(`/?as=${id}${hash}`);
  pin(id);
  setQuery("", hash);
  reopen();
}

/** The same, and new tabs open as them too. @param {Api.Named} player */
export async function choose({ id, name }) {
  await api.put("/me", { name });
  become(id);
}

/** @param {number | null} id */
export async function signOut(id) {
  const shown = shownPlayer();
  actAs(id);
  await api.delete("/me").finally(() => actAs(shown));
  pinPlayer(null);
  setQuery("?who=1", hashForAnother());
  reopen();
}
