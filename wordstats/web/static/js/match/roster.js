// Lists of a match's players. Where match.css gives one a box to fill, its type is fitted to it.

import { fill, h, whenChanged } from "../lib/dom.js";
import { bestFit, GAP_EM, ROW_EM } from "./fitting.js";

// Shares of the screen's height, since that is what a projector enlarges: 22 and 48 px of 720.
const SMALLEST = 22 / 720;
const LARGEST = 48 / 720;
/** Up to this many players, a projector has room for more than their names. */
export const FEW = 8;

/** @param {HTMLElement} list */
function fit(list) {
  const count = list.children.length;
  if (!count || !list.clientHeight) return;
  list.classList.add("measured");
  const widest = Math.max(...[...list.children].map((row) => row.getBoundingClientRect().width));
  const widestEm = widest / Number.parseFloat(getComputedStyle(list).fontSize);
  list.classList.remove("measured");
  const { columns, size } = bestFit(
    { count, widestEm },
    { width: list.clientWidth, height: list.clientHeight },
    { smallest: Math.round(SMALLEST * innerHeight), largest: LARGEST * innerHeight },
  );
  const rows = Math.ceil(count / columns);
  const fitted = { columns, rows, type: `${size}px`, row: `${ROW_EM}em`, gap: `${GAP_EM}em` };
  for (const [name, value] of Object.entries(fitted)) {
    list.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * @param {HTMLElement} element @param {(standings: Api.StandingView[]) => Dom.Child} rows
 * @param {AbortSignal} signal
 */
function roster(element, rows, signal) {
  const isFitted = () => getComputedStyle(element).getPropertyValue("--is-fitted").trim() === "1";
  const refit = () => isFitted() && fit(element);
  const observer = new ResizeObserver(refit);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  /** @type {(standings: Api.StandingView[]) => void} */
  const show = whenChanged((standings) => {
    fill(element, rows(standings));
    element.classList.toggle("crowd", standings.length > FEW);
    refit();
  });
  return { element, show };
}

/** @param {Api.StandingView} standing */
function who({ player, you }) {
  return [h("bdi.who", { title: player }, player), you && h("small.own", "you")];
}

/** @param {AbortSignal} signal */
export function nameList(signal) {
  /** @param {Api.StandingView} standing */
  const row = (standing) => h("li", { class: standing.you && "you" }, who(standing));
  return roster(h("ul.roster.names"), (standings) => standings.map(row), signal);
}

/** @param {AbortSignal} signal */
export function scoreboard(signal) {
  /** @param {Api.StandingView[]} standings */
  const rows = (standings) => {
    const top = Math.max(1, ...standings.map(({ merit }) => merit));
    return standings.map((standing) => scoreRow(standing, top));
  };
  return roster(h("ol.roster.scoreboard", { "aria-label": "Scores" }), rows, signal);
}

/** @param {Api.StandingView} standing @param {number} top */
function scoreRow(standing, top) {
  const { rank, you, score, merit, result, detail, par, par_is_guess } = standing;
  const isExplained = par !== null || merit !== score;
  const brief =
    par === null ? `${score} −${score - merit}` : `${score}/${par}${par_is_guess ? "?" : ""}`;
  const element = h(
    "li",
    { class: you && "you" },
    h("span.placing", rank),
    who(standing),
    h("small.words", detail),
    isExplained && h("small.in-brief", { title: detail }, brief),
    h("strong", result, h("span.unseen", par === null ? " points" : " of par")),
  );
  element.classList.toggle("explained", isExplained);
  element.style.setProperty("--share", `${(100 * merit) / top}%`);
  return element;
}
