import { api } from "../lib/api.js";
import { fill, h, whenChanged } from "../lib/dom.js";
import { boardSize, counted, terms } from "../lib/text.js";
import { poll } from "../lib/timing.js";
import { VERBATIM, button, card, field, form, select, submitButton } from "../parts/controls.js";
import { exampleBoard, resumeGame, startGame } from "../word-game/start.js";

const MATCHES_POLL_MS = 2000;

const OTHER_GAMES = [
  ["#/apples", "A_P", "Apples", "Guess the word before the tree is bare."],
  ["#/hangman", "H_N", "Hangman", "Six misses, and no more."],
  ["#/oxo", "XOX", "Noughts and Crosses", "Against the computer or a friend."],
];

const caption = (title, text) => h("span.caption", h("strong", title), h("small", text));

export async function homePage({ me, signal }) {
  const [settings, matches, lists] = await Promise.all(
    ["/settings", "/matches", "/lists"].map((path) => api.get(path)),
  );
  return h(
    "div.stack.roomy",
    hero(me, settings),
    h("div.columns", matchesCard(matches, signal), challengeCard(me, lists)),
    h("section.stack", h("h2", "More games"), h("div.options", OTHER_GAMES.map(gameLink))),
  );
}

function hero(me, settings) {
  const resumable = me.unfinished_game;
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

function matchesCard(matches, signal) {
  const list = h("ul.rows", { "aria-live": "polite" });
  const draw = whenChanged((lines) => {
    const none = h("li.muted", "No match is open. One will show here as soon as it is.");
    fill(list, lines.length ? lines.map(matchLine) : none);
  });
  const show = (open) => draw(open.map(matchSummary));
  show(matches);
  poll(signal, () => MATCHES_POLL_MS, async () => show(await api.get("/matches")));
  return card("Matches", list, h("a.button", { href: "#/match" }, "Host a match"));
}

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

function matchLine({ title, text, label, href }) {
  const link = h("a.button.primary", { href, "aria-label": `${label} ${title}` }, label);
  return h("li", caption(title, text), link);
}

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

function gameLink([href, letters, title, text]) {
  const tiles = [...letters].map((letter) => h("span", letter));
  const emblem = h("span.emblem", { "aria-hidden": "true" }, tiles);
  return h("a.button.option", { href }, emblem, caption(title, text));
}
