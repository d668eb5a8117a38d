// The menu, as the server gives it, with the open matches.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { poll } from "../lib/timing.js";
import { button, card, form, select, submitButton } from "../parts/controls.js";
import { liveList } from "../parts/live-list.js";
import { askingAddress } from "../shell/tab.js";
import { exampleBoard, resumeGame, startGame } from "../word-game/start.js";

/** @typedef {{ title: string, text: string, label: string, href: string }} MatchSummary */

const MATCHES_POLL_MS = 2000;

/**
 * The address that each kind of item leads to, or what it does.
 * @type {Record<Api.MenuItem["opens"],
 *   (request: Api.MenuItem["request"], me: App.Me) => string | (() => unknown)>}
 */
const OPENERS = {
  word_game: (request, me) => () => startGame(me, request),
  unfinished: (request) => () => resumeGame(Number(request.game_id)),
  daily_result: () => "#/daily",
  calendar: () => "#/calendar",
  computer: () => "#/computer",
  race: () => "#/race",
  code: () => "#/code",
  turns: (request) => (request.round_id ? `#/round/${request.round_id}` : "#/turns"),
  guessing: (request) => `#/${request.look}`,
  spelling: ({ words }) => (words ? `#/spell/${encodeURIComponent(String(words))}` : "#/spell"),
  oxo: () => "#/oxo",
  match: () => "#/match",
  statistics: () => "#/stats",
  settings: () => "#/settings",
  players: askingAddress,
  links: () => "#/players",
};

/** Tiles for an item, by its address. @type {Record<string, string>} */
const EMBLEMS = { "#/apples": "A_P", "#/hangman": "H_N", "#/oxo": "XOX", "#/daily": "✓" };

/** @param {string} title @param {string} text */
const caption = (title, text) => h("span.caption", h("strong", title), h("small", text));

/** @param {App.Visit} visit */
export async function homePage({ me, signal }) {
  const [[first, ...groups], settings, matches, lists] = await Promise.all([
    api.get("/menu"),
    api.get("/settings"),
    api.get("/matches"),
    api.get("/lists"),
  ]);
  /** @param {{ title: string, items: Api.MenuItem[] }} group */
  const section = ({ title, items }) =>
    h(
      "section.stack",
      h("h2", title),
      h(
        "div.options",
        items.map((item) => option(item, me)),
      ),
      items.some(({ request }) => request.practice) && listPractice(me, lists),
    );
  return h(
    "div.stack.roomy",
    hero(me, first.items, settings),
    matchesCard(matches, signal),
    groups.map(section),
  );
}

/** @param {string | (() => unknown)} target @param {Dom.Child} label @param {string} look */
function control(target, label, look) {
  if (typeof target === "string") return h("a.button", { href: target, class: look }, label);
  return button(label, target, { class: look });
}

/** @param {Api.MenuItem} item @param {App.Me} me */
function option({ label, hint, opens, request }, me) {
  const target = OPENERS[opens](request, me);
  const letters = typeof target === "string" ? EMBLEMS[target] : undefined;
  const tiles = [...(letters ?? "")].map((letter) => h("span", letter));
  const emblem = letters && h("span.emblem", { "aria-hidden": "true" }, tiles);
  const look = opens === "unfinished" || request.round_id ? "option unfinished" : "option";
  return control(target, [emblem, caption(label, hint)], look);
}

/** @param {App.Me} me @param {Api.MenuItem[]} items @param {Api.Settings} settings */
function hero(me, items, settings) {
  const controls = items.map((item, place) => {
    if (item.opens === "unfinished") return option(item, me);
    const look = place === 0 ? "primary large" : "";
    return control(OPENERS[item.opens](item.request, me), item.label, look);
  });
  return h(
    "section.card.hero",
    h("header", h("h1", "Hello, ", h("span.own-name", me.player)), h("p.muted", settings.terms)),
    h("div.art", { "aria-hidden": "true" }, exampleBoard()),
    h("div.first-things", controls),
  );
}

/** @param {Api.Match[]} matches @param {AbortSignal} signal */
function matchesCard(matches, signal) {
  const list = h("ul.rows", { "aria-live": "polite" });
  const element = card("Matches", list);
  const showLines = liveList(list, matchLine);
  /** @param {Api.Match[]} open */
  function show(open) {
    element.hidden = open.length === 0;
    showLines(open.map(matchSummary));
  }
  show(matches);
  poll(
    signal,
    () => MATCHES_POLL_MS,
    async () => show(await api.get("/matches")),
  );
  return element;
}

/** @param {Api.Match} match @returns {MatchSummary} */
function matchSummary({ id, title, terms, may, stage, standings }) {
  // Whoever runs a match may want only to watch it.
  const joins = may.includes("join") && !may.includes("start") && !may.includes("put_out");
  const players = counted(standings.length, "player");
  return {
    title,
    text: [terms, players, stage === "lobby" ? "waiting" : "under way"].join(" · "),
    label: joins ? "Join" : "Open",
    href: `#/match/${id}${joins ? "/join" : ""}`,
  };
}

/** @param {MatchSummary} summary */
function matchLine({ title, text, label, href }) {
  const link = h("a.button.primary", { href, "aria-label": `${label} ${title}` }, label);
  return h("li", caption(title, text), link);
}

/** @param {App.Me} me @param {Api.WordList[]} lists */
function listPractice(me, lists) {
  if (!lists.length) return null;
  const names = lists.map(({ name }) => [name, name]);
  return h(
    "div.particular",
    form(
      ({ words }) => startGame(me, { practice: true, words }),
      h("div.inline", select("Hide words from a list", "words", names), submitButton("Practise")),
    ),
  );
}
