// The words of a match or a round, once it is over.

import { h } from "../lib/dom.js";
import { listed } from "../lib/text.js";

/** @param {string[]} words */
function chips(words) {
  return h(
    "ul.chips",
    words.map((word) => h("li.chip", word)),
  );
}

/** @param {Api.Find[]} finds */
export function bestFinds(finds) {
  if (!finds.length) return h("p.muted", "Nobody found a word.");
  /** @param {Api.Find} find */
  const row = ({ word, finders }) =>
    h(
      "li",
      h("strong", word),
      h(
        "small",
        { title: listed(finders) },
        finders.length > 2 ? `${finders.length} players` : listed(finders),
      ),
    );
  return h("ol.finds", finds.map(row));
}

/** @param {Api.Standing[]} standings */
export function loneFinds(standings) {
  const finders = standings.filter(({ only_words }) => only_words.length);
  if (!finders.length) return h("p.muted", "No word was found by just one player.");
  return finders.map(({ player, only_words }) => [h("h3", player), chips(only_words)]);
}

/** @param {string[]} words */
export function unfoundWords(words, isOnAList = false) {
  const kind = isOnAList ? "list" : "common";
  return words.length ? chips(words) : h("p.muted", `Every ${kind} word was found.`);
}
