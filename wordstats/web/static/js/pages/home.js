import { api } from "../lib/api.js";
import { fill, h, whenChanged } from "../lib/dom.js";
import { boardSize, counted, terms } from "../lib/text.js";
import { poll } from "../lib/timing.js";
import { button, card, field, form, select, submitButton, VERBATIM } from "../parts/controls.js";
import { exampleBoard, resumeGame, startGame } from "../word-game/start.js";

/** @typedef {{ title: string, text: string, label: string, href: string }} MatchSummary */

const MATCHES_POLL_MS = 2000;

const OTHER_GAMES = [
  ["#/apples", "A_P", "Apples", "Guess the word before the tree is bare."],
  ["#/hangman", "H_N", "Hangman", "Six misses, and no more."],
  ["#/oxo", "XOX", "Noughts and Crosses", "Against the computer or a friend."],
];

/** @param {string} title @param {string} text */
const caption = (title, text) => h("span.caption", h("strong", title), h("small", text));

/** @param {App.Visit} visit */
export async function homePage({ me, signal }) {
  const [settings, matches, lists] = await Promise.all([
    api.get("/settings"),
    api.get("/matches"),
    api.get("/lists"),
  ]);
  return h(
    "div.stack.roomy",
    hero(me, settings),
    h("div.columns", matchesCard(matches, signal), challengeCard(me, lists)),
    h("section.stack", h("h2", "More games"), h("div.options", OTHER_GAMES.map(gameLink))),
  );
}

/** @param {App.Me} me @param {Api.Settings} settings */
function hero(me, settings) {
  const resumable = me.unfinished_game;
  /** @param {string} title @param {string} text @param {Api.NewGame} request */
  const mode = (title, text, request) =>
    button(caption(title, text), () => startGame(me, request), { class: "option" });
  return h(
    "section.card.hero",
    h(
      "header",
      h("h1", `Hello, ${me.player}`),
      h("p.muted", terms(settings)),
      me.isOwner && h("a", { href: "#/players" }, "Players and links"),
    ),
    h("div.art", { "aria-hidden": "true" }, exampleBoard()),
    h(
      "div.row",
      resumable && button("Resume", () => resumeGame(resumable), { class: "primary large" }),
      button("Play", () => startGame(me), { class: resumable ? "large" : "primary large" }),
    ),
    h(
      "div.options",
      mode("Daily board", "The same for everyone today", { daily: true }),
      mode("Untimed", "No clock, and hints", { untimed: true }),
      mode("Practice", "Words you have missed", { practice: true }),
    ),
  );
}

/** @param {Api.Match[]} matches @param {AbortSignal} signal */
function matchesCard(matches, signal) {
  const list = h("ul.rows", { "aria-live": "polite" });
  /** @type {(lines: MatchSummary[]) => void} */
  const draw = whenChanged((lines) => {
    const none = h("li.muted", "No match is open. One will show here as soon as it is.");
    fill(list, lines.length ? lines.map(matchLine) : none);
  });
  /** @param {Api.Match[]} open */
  const show = (open) => draw(open.map(matchSummary));
  show(matches);
  poll(
    signal,
    () => MATCHES_POLL_MS,
    async () => show(await api.get("/matches")),
  );
  return card("Matches", list, h("a.button", { href: "#/match" }, "Host a match"));
}

/** @param {Api.Match} match @returns {MatchSummary} */
function matchSummary(match) {
  const isIn = match.joined || match.can_start;
  const stage = match.stage === "lobby" ? "waiting" : "under way";
  return {
    title: `${match.host}’s match`,
    text: [boardSize(match.size), counted(match.standings.length, "player"), stage].join(" · "),
    label: isIn ? "Open" : "Join",
    href: `#/match/${match.id}${isIn ? "" : "/join"}`,
  };
}

/** @param {MatchSummary} summary */
function matchLine({ title, text, label, href }) {
  const link = h("a.button.primary", { href, "aria-label": `${label} ${title}` }, label);
  return h("li", caption(title, text), link);
}

/** @param {App.Me} me @param {Api.WordList[]} lists */
function challengeCard(me, lists) {
  const names = lists.map(({ name }) => [name, name]);
  return card(
    "A particular board",
    form(
      ({ code }) => startGame(me, { code: code.trim() }),
      h(
        "div.inline",
        field("A friend’s share code", { ...VERBATIM, name: "code", required: true }),
        submitButton("Play code"),
      ),
    ),
    lists.length > 0 &&
      form(
        ({ words }) => startGame(me, { practice: true, words }),
        h("div.inline", select("Hide words from a list", "words", names), submitButton("Practise")),
      ),
  );
}

/** @param {string[]} game */
function gameLink([href, letters, title, text]) {
  const tiles = [...letters].map((letter) => h("span", letter));
  const emblem = h("span.emblem", { "aria-hidden": "true" }, tiles);
  return h("a.button.option", { href }, emblem, caption(title, text));
}
