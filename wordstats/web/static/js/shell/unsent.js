// Words that a tab could not send before its player left. They wait here, and go only as theirs.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { unsentWords } from "../lib/memory.js";
import { notify } from "../lib/messages.js";
import { shownPlayer } from "../lib/player.js";
import { reopen } from "../lib/router.js";
import { counted } from "../lib/text.js";

const OFFER_MS = 60_000;
const SENDS_THEM = /^\/(game|review|match|round)\/\d/;
let hasOffered = false;

/** For a page that has no player. It names neither the words nor whose they are. */
export function unsentNote() {
  const count = unsentWords().reduce((sum, game) => sum + game.count, 0);
  const text =
    `This tab holds ${counted(count, "word")} that could not be saved yet. ` +
    "Keep it open until that player has signed in again.";
  return count ? [h("p.note", text)] : [];
}

/** Once, when their player is back. Opening the game sends them. @param {App.Me} me @param {string} path */
export function offerUnsentWords(me, path) {
  const own = unsentWords().find(({ playerId }) => playerId === me.player_id);
  if (own && !hasOffered && !SENDS_THEM.test(path)) {
    const control = h("a.button.small", { href: `#/game/${own.gameId}` }, "Open the game");
    notify(`${counted(own.count, "word")} of yours could not be saved yet.`, {
      control,
      ms: OFFER_MS,
    });
  }
  hasOffered = true;
}

/** A scanned card opens a new tab, so the old one looks again whenever it is returned to. */
export const reopenWhenBack = () => document.addEventListener("visibilitychange", lookAgain);

async function lookAgain() {
  if (document.hidden || shownPlayer() === null) return;
  if (!(await api.get("/me").catch(() => null))) return;
  document.removeEventListener("visibilitychange", lookAgain);
  reopen();
}
