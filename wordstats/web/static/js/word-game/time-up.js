// When time is up, before any answer is shown: the score, and the choice to keep looking.

import { around, h } from "../lib/dom.js";
import { button, primaryButton } from "../parts/controls.js";

const PAUSE_IN_TYPING_MS = 1500;

/**
 * @param {NonNullable<Api.GameView["time_up"]>} text
 * @param {{ onAnswers: () => unknown, onKeepLooking: () => unknown }} choice
 */
export function timeUpCover({ result, offer }, { onAnswers, onKeepLooking }) {
  const first = { "aria-describedby": "time-up", "data-focus": true };
  return h(
    "div.cover.time-up",
    h("div", { id: "time-up" }, h("h2", "Time is up."), h("p.result", result), h("p.muted", offer)),
    h(
      "div.row",
      primaryButton("See the answers", onAnswers, first),
      button("Keep looking", onKeepLooking),
    ),
  );
}

/**
 * Someone who watches their keys may type on for many words. The Enter or Space that ends each
 * is no answer, so the cover takes neither until there has been a pause in the typing.
 * @param {AbortSignal} signal
 */
export function guardAgainstTyping(signal) {
  let typedAt = -Infinity;
  /** @param {KeyboardEvent} event */
  function guard(event) {
    if (/^\p{L}$/u.test(event.key)) typedAt = event.timeStamp;
    const isStray = event.repeat || event.timeStamp - typedAt < PAUSE_IN_TYPING_MS;
    const presses = event.key === "Enter" || event.key === " ";
    if (presses && isStray && around(event, ".time-up")) event.preventDefault();
  }
  addEventListener("keydown", guard, { capture: true, signal });
}
