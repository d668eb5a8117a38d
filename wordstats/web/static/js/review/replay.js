// A game played back, a move at a time. It starts only when asked.

import { h, setText } from "../lib/dom.js";
import { Board } from "../word-game/board.js";
import { clockTime } from "./time.js";

// Waits are shortened, but a long one still feels longer.
const [SPEED, LEAST_MS, MOST_MS] = [6, 700, 1800];

/** @param {Api.Replay} replay */
export function replayDrawing({ boards, alphabet, steps }) {
  const board = new Board();
  const [time, move, score] = [h("span.muted"), h("strong"), h("span.muted")];
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: 0,
    max: steps.length,
    value: 0,
    "aria-label": "Move",
    oninput: () => stopAt(slider.valueAsNumber),
  });
  /** @param {string} label @param {string} sign @param {number} by */
  const stepper = (label, sign, by) =>
    h(
      "button.button",
      { type: "button", "aria-label": label, onclick: () => stopAt(shown + by) },
      sign,
    );
  const toggle = h("button.button", { type: "button", onclick: playOrStop }, "Watch");
  let shown = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {number} number How many moves have been made. */
  function show(number) {
    shown = Math.min(Math.max(number, 0), steps.length);
    const step = shown ? steps[shown - 1] : null;
    board.show(boards[step?.board ?? 0], alphabet);
    board.light(step?.path ?? [], { isBroken: step?.counted === false, isNumbered: true });
    setText(time, clockTime((step?.at_ms ?? 0) / 1000));
    setText(move, step?.text ?? "The start");
    setText(score, `Score ${step?.score ?? 0}`);
    slider.valueAsNumber = shown;
    slider.setAttribute("aria-valuetext", `${time.textContent}, ${move.textContent}`);
  }

  /** @param {number} number */
  function stopAt(number) {
    clearTimeout(timer);
    timer = undefined;
    setText(toggle, "Watch");
    show(number);
  }

  function advance() {
    show(shown + 1);
    if (shown === steps.length || !toggle.isConnected) return stopAt(shown);
    const wait = (steps[shown].at_ms - steps[shown - 1].at_ms) / SPEED;
    timer = setTimeout(advance, Math.min(Math.max(wait, LEAST_MS), MOST_MS));
  }

  function playOrStop() {
    if (timer !== undefined) return stopAt(shown);
    if (shown === steps.length) shown = 0;
    setText(toggle, "Stop");
    advance();
  }

  show(0);
  return h(
    "div.replay.stack",
    h("div.numbered", board.element),
    h("p.move", time, move, score),
    slider,
    h("div.row", stepper("Previous move", "‹", -1), toggle, stepper("Next move", "›", 1)),
  );
}
