// What surrounds the board during a game.

import { animate, fill, h, setText, whenChanged } from "../lib/dom.js";
import { counted } from "../lib/text.js";

const SIGNS = { good: "✓", grand: "★", repeat: "↺", bad: "✕", plain: "" };

/** @param {string | null} lang The words' language. */
export function feedbackPanel(lang) {
  const element = h("p.feedback", { role: "status" });
  return {
    element,
    clear: () => fill(element),
    /**
     * @param {keyof typeof SIGNS} kind @param {string} text
     * @param {{ word?: string, cheers?: string[] }} more `word` is the one that `text` is about.
     */
    say(kind, text, { word, cheers = [] } = {}) {
      const said =
        word && text.startsWith(word) ? [h("span", { lang }, word), text.slice(word.length)] : text;
      const cheer = cheers.length > 0 && h("span.cheer", ` ${cheers.join(" ")}`);
      element.dataset.kind = kind;
      fill(element, h("span", { "aria-hidden": "true" }, SIGNS[kind]), h("span", said, cheer));
      if (kind === "bad") animate(element, { translate: ["0", "-6px", "6px", "0"] }, 200);
      else animate(element, { opacity: [0.3, 1] }, 200);
    },
  };
}

/**
 * Newest first. A word that the server has not answered is marked, and is not counted.
 * @param {(count: number) => string} heading @param {string | null} lang
 */
function wordsPanel(heading, lang) {
  const [title, list] = [h("h2"), h("ul.chips.played")];
  /** @type {(played: { words: string[], unsent: string[] }) => void} */
  const show = whenChanged(({ words, unsent }) => {
    setText(title, heading(words.length));
    const chips = [
      ...words.map((word) => h("li.chip.saved", { lang }, word)),
      ...unsent.map((word) =>
        h("li.chip.unsent", h("span", { lang }, word), h("small", "sending…")),
      ),
    ];
    fill(list, chips.reverse());
  });
  return { element: h("section.card.stack", title, list), show };
}

/**
 * The words that score, and apart from them those found after the clock.
 * @param {string | null} lang
 */
export function foundPanel(lang) {
  const timed = wordsPanel((count) => (count ? counted(count, "word") : "No words yet"), lang);
  const later = wordsPanel((count) => `Found later: ${count}`, lang);
  later.element.classList.add("later");
  return {
    elements: [later.element, timed.element],
    /** @param {Api.GameView} game @param {string[]} unsent */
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

/** @param {Api.GameView} game */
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

export function aidsPanel() {
  const element = h("section.card.stack.aids");
  /** @type {(aids: Pick<Api.GameView, "remaining" | "hint">) => void} */
  const show = whenChanged(({ remaining, hint }) => {
    element.hidden = remaining === null;
    if (!remaining) return;
    const counts = Object.entries(remaining.by_length).map(([length, count]) =>
      h("li", h("strong", count), h("small", `${length} letters`)),
    );
    fill(
      element,
      h("h2", { "aria-hidden": "true" }, "Words left"),
      h("ul.words-left", { "aria-hidden": "true" }, counts),
      h("p.unseen", remaining.line),
      hint && h("p.note", hint.clue),
      remaining.used_up.length > 0 &&
        h("p.muted", "A hollow tile is in none of them. It can still make a bonus word."),
    );
  });
  return { element, show };
}
