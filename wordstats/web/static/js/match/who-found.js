// The end of a contest on a list: the players in order, against the list's words.

import { h } from "../lib/dom.js";

const MOST_ROWS = 14; // Any more are shared between two tables, side by side.
const MOST_WORDS_IN_TWO = 20;

/**
 * @param {Api.StandingView[]} standings
 * @param {Api.ListFind[]} finds
 * @param {string | null} [lang]
 */
export function whoFoundWhich(standings, finds, lang) {
  const isInTwo = standings.length > MOST_ROWS && finds.length <= MOST_WORDS_IN_TWO;
  const rows = isInTwo ? Math.ceil(standings.length / 2) : standings.length;
  const parts = isInTwo ? [standings.slice(0, rows), standings.slice(rows)] : [standings];
  const element = h(
    "div.who-found",
    { role: "group", "aria-label": "Who found which word", tabindex: 0 },
    parts.map((part) => table(part, finds, lang)),
  );
  const letters = Math.max(...finds.map(({ word }) => word.length));
  const sizes = { tables: parts.length, rows, words: finds.length, letters };
  for (const [name, size] of Object.entries(sizes))
    element.style.setProperty(`--${name}`, `${size}`);
  return element;
}

/**
 * @param {Api.StandingView[]} standings
 * @param {Api.ListFind[]} finds
 * @param {string | null} [lang]
 */
function table(standings, finds, lang) {
  /** @param {string} name */
  const heading = (name) => h("th", { scope: "col" }, name);
  /** @param {Api.StandingView} standing */
  const row = ({ rank, player, player_id, you, result, detail }) =>
    h(
      "tr",
      { class: you && "you" },
      h("th", { scope: "row", title: player }, h("small", rank), " ", player),
      finds.map(({ finders }) => cell(finders.includes(player_id))),
      h("td.result", { title: detail }, result),
    );
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        heading("Player"),
        finds.map(({ word }) => h("th.word", { scope: "col", lang }, h("span", word))),
        h("th.result", { scope: "col" }, h("span", "Score")),
      ),
    ),
    h("tbody", standings.map(row)),
    h(
      "tfoot",
      h(
        "tr",
        h("th", { scope: "row" }, "In all"),
        finds.map(({ finders }) => h("td", finders.length)),
        h("td"),
      ),
    ),
  );
}

/** @param {boolean} isFound */
function cell(isFound) {
  const sign = h("span", { "aria-hidden": "true" }, isFound ? "✓" : "·");
  return h("td", { class: isFound && "found" }, sign, h("span.unseen", isFound ? "found" : "not"));
}
