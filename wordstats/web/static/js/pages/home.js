// The menu, as the server gives it, with the open matches.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { poll } from "../lib/timing.js";
import { card } from "../parts/controls.js";
import { liveList } from "../parts/live-list.js";
import { thisWeek } from "../spelling/this-week.js";
import { exampleBoard } from "../word-game/start.js";
import { caption, control, OPENERS, option } from "./menu-items.js";

/** @typedef {{ title: string, text: string, label: string, href: string }} MatchSummary */

const MATCHES_POLL_MS = 2000;
const MANY_MATCHES = 4; // A longer list is dearer, and more pages are asking for it.

/** @param {App.Visit} visit */
export async function homePage({ me, signal }) {
  const [[first, ...groups], settings, matches, week] = await Promise.all([
    api.get("/menu"),
    api.get("/settings"),
    api.get("/matches"),
    api.get("/this-week"),
  ]);
  /** @param {Api.MenuGroupView} group */
  const section = ({ title, items }) =>
    h(
      "section.stack",
      h("h2", title),
      h(
        "div.options",
        items.map((item) => option(item, me)),
      ),
    );
  const firstThings = first.items.filter(({ opens }) => opens !== "this_week");
  return h(
    "div.stack.roomy",
    thisWeek(week, me, signal),
    hero(me, firstThings, settings),
    matchesCard(matches, signal),
    groups.map(section),
  );
}

/** @param {App.Me} me @param {Api.MenuItemView[]} items @param {Api.SettingsView} settings */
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

/** @param {Api.MatchView[]} matches @param {AbortSignal} signal */
function matchesCard(matches, signal) {
  const list = h("ul.rows", { "aria-live": "polite" });
  const element = card("Matches", list);
  const showLines = liveList(list, matchLine);
  /** @param {Api.MatchView[]} open */
  function show(open) {
    element.hidden = open.length === 0;
    showLines(open.map(matchSummary));
  }
  show(matches);
  poll(
    signal,
    () => MATCHES_POLL_MS * (list.children.length > MANY_MATCHES ? 3 : 1),
    async () => show(await api.get("/matches")),
  );
  return element;
}

/** @param {Api.MatchView} match @returns {MatchSummary} */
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
