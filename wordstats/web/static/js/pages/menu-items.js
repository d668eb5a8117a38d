// Drawing an item of the server's menu, and where it leads.

import { h } from "../lib/dom.js";
import { listPath, onList } from "../lists/addresses.js";
import { button } from "../parts/controls.js";
import { HANDING_OVER } from "../shell/tab.js";
import { resumeGame, startGame } from "../word-game/start.js";

/**
 * The address that each kind of item leads to, or what it does.
 * @type {Record<Api.Destination,
 *   (request: Api.Activity["request"], me: App.Me) => string | (() => unknown)>}
 */
export const OPENERS = {
  word_game: (request, me) => () => startGame(me, request),
  unfinished: (request) => () => resumeGame(Number(request.game_id)),
  exit: () => "#/", // Only a terminal's menu has it.
  daily_result: () => "#/daily",
  calendar: () => "#/calendar",
  computer: () => "#/computer",
  race: () => "#/race",
  code: () => "#/code",
  turns: (request) => (request.round_id ? `#/round/${request.round_id}` : "#/turns"),
  guessing: ({ look, words }) => onList(`/${look}`, words),
  this_week: ({ words }) => `#${listPath(String(words))}`,
  list_board: ({ words }) => onList("/play", words),
  spelling: ({ words }) => (words ? `#/spell/${encodeURIComponent(String(words))}` : "#/spell"),
  oxo: () => "#/oxo",
  match: () => "#/match",
  invitation: () => "#/invite",
  statistics: () => "#/stats",
  settings: () => "#/settings",
  players: () => HANDING_OVER,
  links: () => "#/players",
  class: () => "#/class",
  lists: () => "#/lists",
  set_work: () => "#/work",
  data: () => "#/data",
};

/** Tiles for an item, by its address. @type {Record<string, string>} */
const EMBLEMS = { "#/apples": "A_P", "#/hangman": "H_N", "#/oxo": "XOX", "#/daily": "✓" };

/** @param {string} title @param {string} text */
export const caption = (title, text) => h("span.caption", h("strong", title), h("small", text));

/** @param {string | (() => unknown)} target @param {Dom.Child} label @param {string} look */
export function control(target, label, look) {
  if (typeof target === "string") return h("a.button", { href: target, class: look }, label);
  return button(label, target, { class: look });
}

/** @param {Api.Activity} item @param {App.Me} me */
export function option({ label, hint, opens, request }, me) {
  const target = OPENERS[opens](request, me);
  const letters = typeof target === "string" ? EMBLEMS[target] : undefined;
  const tiles = [...(letters ?? "")].map((letter) => h("span", letter));
  const emblem = letters && h("span.emblem", { "aria-hidden": "true" }, tiles);
  const look = opens === "unfinished" || request.round_id ? "option unfinished" : "option";
  return control(target, [emblem, caption(label, hint)], look);
}
