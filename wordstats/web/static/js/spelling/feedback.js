// How the words stand, and how a miss differs from its word. Nothing is told by colour alone.

import { h } from "../lib/dom.js";

/** @param {Api.SpellingResult} result */
function signOf({ misses, is_right: isRight }) {
  if (isRight && !misses) return { look: "star", sign: "★", text: "right first time" };
  if (isRight) return { look: "mended", sign: "✓", text: "right in the end" };
  if (misses) return { look: "tricky", sign: "!", text: "to practise" };
  return { look: "ahead", sign: "", text: "still to come" };
}

/** A sign for each word, which gives none of them away. @param {Api.SpellingResult[]} results */
export function trail(results) {
  const done = results.filter((result) => result.is_settled).length;
  return h(
    "div.spell-trail",
    { role: "img", "aria-label": `${done} of ${results.length} words done` },
    results.map(signOf).map(({ look, sign }) => h("span.spell-sign", { class: look }, sign)),
  );
}

/** @param {Api.SpellingResult[]} results @param {string} lang */
export function resultList(results, lang) {
  /** @param {Api.SpellingResult} result */
  function item(result) {
    const { look, sign, text } = signOf(result);
    const icon = h("span.spell-sign", { class: look, role: "img", "aria-label": text }, sign);
    return h("li", icon, h("span", { lang }, result.word));
  }
  return h("ul.spell-results", results.map(item));
}

/**
 * The try above the word, letter against letter.
 * @param {Api.CheckedTryView} checked
 * @param {string} lang
 */
export function differences({ nearest: word, typed, pairs }, lang) {
  /** @param {Api.CheckedTryView["pairs"][0]} pair */
  const column = (pair) =>
    h(
      "span",
      { class: !pair.is_same && "differs" },
      h("span.typed", { class: !pair.typed && "gap" }, pair.typed),
      h("span.wanted", { class: !pair.wanted && "gap" }, pair.wanted),
    );
  const letters = h("div.spell-pairs", { lang, "aria-hidden": "true" }, pairs.map(column));
  return h(
    "div.spell-differences",
    h("p", "You wrote", h("span.unseen", { lang }, ` ${typed}`)),
    sized(letters, pairs.length),
    h("p", "The word", h("span.unseen", { lang }, ` ${word}: ${[...word].join(", ")}`)),
  );
}

/** Lets the style sheet fit that many letters on a line. @param {HTMLElement} element @param {number} letters */
export function sized(element, letters) {
  element.style.setProperty("--letters", String(letters));
  return element;
}
