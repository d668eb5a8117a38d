import { animate, h, setText } from "../lib/dom.js";

const TICK_MS = 200;

/** A rival's score. It moves when the server said that it would, with no request. */
export class RivalScore {
  element = h("span.rival-score", 0);
  #shown = 0;
  /** When the score will move, by this page's clock, and to what. @type {number[][]} */
  #steps = [];

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
  }

  /** @param {Api.RivalStatus} rival @param {boolean} isRunning */
  set({ score, steps }, isRunning) {
    const now = performance.now();
    this.#steps = isRunning ? steps.map(([inMs, then]) => [now + inMs, then]) : [];
    // A slow reply seems to take a word back, so a running score only rises.
    this.#draw(isRunning ? Math.max(score, this.#shown) : score);
  }

  #tick() {
    const due = this.#steps.filter(([at]) => at <= performance.now());
    this.#draw(Math.max(this.#shown, ...due.map(([, score]) => score)));
  }

  /** @param {number} score */
  #draw(score) {
    if (score > this.#shown) animate(this.element, { opacity: [0.3, 1] }, 400);
    this.#shown = score;
    setText(this.element, score);
  }
}
