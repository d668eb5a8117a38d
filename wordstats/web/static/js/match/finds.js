// The words of a match or a round, once it is over.

import { h } from "../lib/dom.js";
import { listed } from "../lib/text.js";

/** @typedef {string | null | undefined} Language */

/** @param {string[]} words @param {Language} lang */
function chips(words, lang) {
  return h(
    "ul.chips",
    words.map((word) => h("li.chip", { lang }, word)),
  );
}

/** @param {Api.Find[]} finds @param {Language} lang */
export function bestFinds(finds, lang) {
  if (!finds.length) return h("p.muted", "There are no words to show here.");
  /** @param {Api.Find} find */
  const row = ({ word, finders }) =>
    h(
      "li",
      h("strong", { lang }, word),
      h(
        "small",
        { title: listed(finders) },
        finders.length > 2 ? `${finders.length} players` : listed(finders),
      ),
    );
  return h("ol.finds", finds.map(row));
}

/** @param {Api.StandingView[]} standings @param {Language} lang */
export function loneFinds(standings, lang) {
  const finders = standings.filter(({ only_words }) => only_words.length);
  if (!finders.length) return h("p.muted", "No word was found by just one player.");
  return finders.map(({ player, only_words }) => [h("h3", player), chips(only_words, lang)]);
}

/** @param {string[]} words @param {Language} lang */
export function unfoundWords(words, lang, isOnAList = false) {
  const kind = isOnAList ? "list" : "common";
  return words.length ? chips(words, lang) : h("p.muted", `Every ${kind} word was found.`);
}
