// A slip of the finger presses twice. Only the first press counts.

import { delay } from "./delays.js";

const SLIP_PIXELS = 24;

/**
 * Drops a second tap on the spot of this one, whatever the first has put there meanwhile.
 * @param {Event} first
 */
export function dropSecondTap(first) {
  if (!(first instanceof MouseEvent) || first.detail === 0) return; // A key has no spot.
  const watch = new AbortController();
  const options = { capture: true, signal: watch.signal };
  /** @param {MouseEvent} next */
  const drop = (next) => {
    const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
    const isLate = next.timeStamp - first.timeStamp >= delay("doubleTapMs");
    if (distance > SLIP_PIXELS || isLate) return watch.abort();
    next.preventDefault();
    next.stopPropagation();
  };
  addEventListener("pointerdown", drop, options);
  addEventListener("click", drop, options);
  addEventListener("keydown", () => watch.abort(), options);
  addEventListener("input", () => watch.abort(), options);
}

/**
 * A handler that ignores a press while `task` works, and just after one that succeeded.
 * @param {() => unknown} task @param {(error: unknown) => void} onError
 * @returns {(event: Event) => Promise<void>}
 */
export function once(task, onError) {
  let isBusy = false;
  let pressedAt = -Infinity;
  return async (event) => {
    event.preventDefault();
    if (isBusy || event.timeStamp - pressedAt < delay("doubleTapMs")) return;
    isBusy = true;
    dropSecondTap(event);
    try {
      await task();
      pressedAt = event.timeStamp;
    } catch (error) {
      onError(error);
    } finally {
      isBusy = false;
    }
  };
}
