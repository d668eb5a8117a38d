// Waiting, polling, and taking turns.

import { delay } from "./delays.js";
import { ApiError } from "./errors.js";
import { report } from "./messages.js";

/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Runs `step` every `interval()` ms until the signal aborts, riding out a lost connection.
 * @param {AbortSignal} signal @param {() => number} interval @param {() => unknown} step
 */
export async function poll(signal, interval, step) {
  const wait = () => sleep(interval() * delay("pollFactor"));
  for (await wait(); !signal.aborted; await wait()) {
    try {
      await step();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.isPassing) continue;
      report(error);
      if (error.status < 500) return; // Asking again would only be refused again.
    }
  }
}

/** Sends moves one at a time, in the order in which they were made. */
export class MoveQueue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #added = 0;
  #done = 0;

  /** @template T @param {() => T | Promise<T>} move */
  add(move) {
    this.#added++;
    const result = this.#last.then(move).finally(() => this.#done++);
    this.#last = result.catch(() => {}); // A failure is for the caller; later moves go on.
    return result;
  }

  /**
   * Shows what `read` returns, unless a move may have made it out of date.
   * @template T
   * @param {() => Promise<T>} read @param {(state: T) => unknown} show
   */
  async look(read, show) {
    const added = this.#added;
    if (this.#done < added) return;
    const state = await read();
    if (this.#added === added) show(state);
  }
}
