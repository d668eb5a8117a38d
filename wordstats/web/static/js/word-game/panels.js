// What surrounds the board during a game.

/** @import { Clock } from "../parts/clock.js" */
import { animate, fill, h, setText, whenChanged } from "../lib/dom.js";
import { counted } from "../lib/text.js";

const SIGNS = { good: "✓", repeat: "↺", bad: "✕", plain: "" };

/** @param {Clock} clock */
export function statusPanel(clock) {
  const [name, score, common] = [h("h1"), h("span.score"), h("span")];
  const bar = h("progress", { "aria-hidden": "true" });
  /** @param {string} label @param {Element} value */
  const figure = (label, value) => h("div", h("dt", label), h("dd", value));
  return {
    element: h(
      "div.status",
      name,
      h("dl", figure("Time", clock.element), figure("Score", score), figure("Common", common)),
      bar,
    ),
    /** @param {Api.Game} game */
    show(game) {
      setText(name, game.name);
      setText(score, game.score);
      setText(common, `${game.common_found}/${game.common_total}`);
      bar.max = game.common_total || 1;
      bar.value = game.common_found;
    },
  };
}

export function feedbackPanel() {
  const element = h("p.feedback", { role: "status" });
  return {
    element,
    /** @param {keyof typeof SIGNS} kind @param {string} text */
    say(kind, text) {
      element.dataset.kind = kind;
      fill(element, h("span", { "aria-hidden": "true" }, SIGNS[kind]), h("span", text));
      if (kind === "bad") animate(element, { translate: ["0", "-6px", "6px", "0"] }, 200);
      else animate(element, { opacity: [0.3, 1] }, 200);
    },
  };
}

/** Newest first. A word that the server has not answered is marked, and is not counted. */
export function wordsPanel() {
  const [title, list] = [h("h2"), h("ul.chips.played")];
  /** @type {(played: { words: string[], unsent: string[] }) => void} */
  const show = whenChanged(({ words, unsent }) => {
    setText(title, words.length ? counted(words.length, "word") : "No words yet");
    const chips = [
      ...words.map((word) => h("li.chip.saved", word)),
      ...unsent.map((word) => h("li.chip.unsent", word, h("small", "sending…"))),
    ];
    fill(list, chips.reverse());
  });
  return { element: h("section.card.stack", title, list), show };
}

export function commonHelp() {
  return h(
    "p.muted",
    "Common words are the everyday ones on a board. A rarer word is a bonus, and scores the same.",
  );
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
