// Keeping a page about today's board true when the day changes under it.

import { reopen } from "../lib/router.js";

const LOOK_EVERY_MS = 20_000;

const today = () => new Date().toDateString();

/**
 * Opens the page again once it is another day. A sleeping device runs no timer, so a press on a
 * page that is out of date does that too, and nothing else.
 * @param {AbortSignal} signal
 */
export function reopenOnANewDay(signal) {
  const drawnOn = today();
  /** @param {Event} [event] */
  function check(event) {
    if (today() === drawnOn || signal.aborted) return;
    if (event?.type === "click") {
      event.preventDefault();
      event.stopPropagation();
    }
    reopen();
  }
  const timer = setInterval(check, LOOK_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", check, { signal });
  document.addEventListener("click", check, { signal, capture: true });
}
