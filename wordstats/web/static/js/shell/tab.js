// Which player this tab is. `?as=ID` names one, `?who=1` asks, and otherwise it is the last.
// `?for=ID` is a look at one game of another player's, after which the tab is its own again.
// A loaded page only ever has one player, so no move that is waiting can go as another.

import { api } from "../lib/api.js";
import { passOn, pinnedPlayer, pinPlayer } from "../lib/memory.js";
import { notify } from "../lib/messages.js";
import { actAs, shownPlayer } from "../lib/player.js";
import { reopen } from "../lib/router.js";

const ONE_PLAYERS_GAME = /^#\/(game|review|oxo|apples|hangman)\/\d/;
const STILL_THE_OWNERS =
  "This browser is still the owner’s, and can open every profile. Before you give it to a pupil, " +
  "choose Not you? and sign it out.";
const WARNING_MS = 30_000;

/** @param {string} name */
function numberInQuery(name) {
  const text = new URLSearchParams(location.search).get(name) ?? "";
  return /^\d{1,15}$/.test(text) ? Number(text) : null;
}

/** @param {string} query */
const setQuery = (query, hash = location.hash) =>
  history.replaceState(null, "", `/${query}${hash}`);

/** Where the tab was heading, unless that was the last player's own game. */
export const hashForAnother = () => (ONE_PLAYERS_GAME.test(location.hash) ? "#/" : location.hash);

export const isAsking = () => numberInQuery("who") !== null;

/** The page that asks who is playing. A card's pupil leaves, and whoever is next starts at Home. */
export const HANDING_OVER = "/?who=1&leave=1";

/** @param {number} playerId @param {string} path One of that player's games. */
export const lookingAddress = (playerId, path) => `/?for=${playerId}#${path}`;

const isLooking = () => numberInQuery("for") !== null;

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

/** @param {Event} event */
function stopLookingUnlessAtAGame(event) {
  if (ONE_PLAYERS_GAME.test(location.hash)) return;
  event.stopImmediatePropagation();
  location.replace(`/${location.hash}`);
}

export function openTab() {
  // Back can show a page from the browser's memory, whose player has since left.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  if (isAsking()) return;
  if (isLooking() && ONE_PLAYERS_GAME.test(location.hash)) {
    actAs(numberInQuery("for"));
    addEventListener("hashchange", stopLookingUnlessAtAGame);
    return;
  }
  if (numberInQuery("card")) notify(STILL_THE_OWNERS, { ms: WARNING_MS });
  const id = numberInQuery("as") ?? pinnedPlayer();
  if (id !== null) pin(id);
  setQuery("");
}

/** After Not you?, whoever came in by card is signed out before anything is shown. */
export async function leaveIfAsked() {
  if (!numberInQuery("leave")) return;
  await api.delete("/me/card");
  setQuery("?who=1");
}

/**
 * Whether the tab has a player. A new tab takes one only where there can be no doubt.
 * @param {App.Me} me
 */
export function findPlayer(me) {
  if (isAsking() || me.player_id === null) return false;
  const shown = shownPlayer();
  if (shown === null && !me.isOwner && (me.profiles.length > 1 || me.shut_out)) return false;
  if (isLooking()) return true;
  if (shown !== null && shown !== me.player_id) passOn(shown, me.player_id);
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

/** The same, and new tabs open as them too. @param {{ id: number }} player */
export async function choose({ id }) {
  await api.put("/me", { id });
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
