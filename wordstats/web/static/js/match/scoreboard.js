import { fill, h, whenChanged } from "../lib/dom.js";
import { counted } from "../lib/text.js";

export function scoreboard() {
  const element = h("ol.scoreboard", { "aria-label": "Scores" });
  /** @type {(standings: Api.Standing[]) => void} */
  const show = whenChanged((standings) => {
    const top = Math.max(1, ...standings.map(({ score }) => score));
    fill(
      element,
      standings.map((standing) => line(standing, top)),
    );
  });
  return { element, show };
}

/** @param {Api.Standing} standing @param {number} top */
function line({ rank, player, you, score, words }, top) {
  const element = h(
    "li",
    { class: you && "you" },
    h("span.rank", rank),
    h("span.who", player, you && h("small", " (you)")),
    h("small", counted(words, "word")),
    h("strong", score, h("span.unseen", " points")),
  );
  element.style.setProperty("--share", `${(100 * score) / top}%`);
  return element;
}
