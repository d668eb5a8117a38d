// With no clock: the hint that stands, and how many words are left.

import { fill, h, whenChanged } from "../lib/dom.js";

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
