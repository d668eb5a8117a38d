// What surrounds the board during a game.

import { animate, fill, h, setText, whenChanged } from "../lib/dom.js";
import { counted } from "../lib/text.js";

const SIGNS = { good: "✓", grand: "★", repeat: "↺", bad: "✕", plain: "" };

export function feedbackPanel() {
  const element = h("p.feedback", { role: "status" });
  return {
    element,
    /** @param {keyof typeof SIGNS} kind @param {string} text @param {string[]} cheers */
    say(kind, text, cheers = []) {
      const cheer = cheers.length > 0 && h("span.cheer", ` ${cheers.join(" ")}`);
      element.dataset.kind = kind;
      fill(element, h("span", { "aria-hidden": "true" }, SIGNS[kind]), h("span", text, cheer));
      if (kind === "bad") animate(element, { translate: ["0", "-6px", "6px", "0"] }, 200);
      else animate(element, { opacity: [0.3, 1] }, 200);
    },
  };
}

/**
 * Newest first. A word that the server has not answered is marked, and is not counted.
 * @param {(count: number) => string} heading
 */
function wordsPanel(heading) {
  const [title, list] = [h("h2"), h("ul.chips.played")];
  /** @type {(played: { words: string[], unsent: string[] }) => void} */
  const show = whenChanged(({ words, unsent }) => {
    setText(title, heading(words.length));
    const chips = [
      ...words.map((word) => h("li.chip.saved", word)),
      ...unsent.map((word) => h("li.chip.unsent", word, h("small", "sending…"))),
    ];
    fill(list, chips.reverse());
  });
  return { element: h("section.card.stack", title, list), show };
}

/** The words that score, and apart from them those found after the clock. */
export function foundPanel() {
  const timed = wordsPanel((count) => (count ? counted(count, "word") : "No words yet"));
  const later = wordsPanel((count) => `Found later: ${count}`);
  later.element.classList.add("later");
  return {
    elements: [later.element, timed.element],
    /** @param {Api.Game} game @param {string[]} unsent */
    show(game, unsent) {
      const isLooking = game.looking === "going_on";
      later.element.hidden = !isLooking;
      later.show({ words: game.later_words, unsent: isLooking ? unsent : [] });
      timed.show({ words: game.words, unsent: isLooking ? [] : unsent });
    },
  };
}

export function commonHelp() {
  return h(
    "p.muted",
    "Common words are the everyday ones on a board. A rarer word is a bonus, and scores the same.",
  );
}

/** @param {Api.Game} game */
export function hollowHelp({ remaining }) {
  return remaining && h("p.muted", "A hollow tile is in none of the list words that are left.");
}

export function keysHelp() {
  /** @param {string} name */
  const key = (name) => h("kbd", name);
  return h(
    "ul.keys.muted",
    h("li", key("Enter"), " or ", key("Space"), " plays the word"),
    h("li", key("↑"), " brings back the last one"),
    h("li", key("Esc"), " clears it"),
  );
}
