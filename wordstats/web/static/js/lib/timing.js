// Waiting, polling, and taking turns.

import { report } from "./messages.js";

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs `step` every `interval()` ms until the signal aborts, riding out a lost connection. */
export async function poll(signal, interval, step) {
  for (await sleep(interval()); !signal.aborted; await sleep(interval())) {
    try {
      await step();
    } catch (error) {
      if (error.isPassing) continue;
      report(error);
      if (error.status < 500) return; // Asking again would only be refused again.
    }
  }
}

/** Sends moves one at a time, in the order in which they were made. */
export class MoveQueue {
  #last = Promise.resolve();
  #added = 0;
  #done = 0;

  add(move) {
    this.#added++;
    const result = this.#last.then(move).finally(() => this.#done++);
    this.#last = result.catch(() => {}); // A failure is for the caller; later moves go on.
    return result;
  }

  /** Shows what `read` returns, unless a move may have made it out of date. */
  async look(read, show) {
    const added = this.#added;
    if (this.#done < added) return;
    const state = await read();
    if (this.#added === added) show(state);
  }
}
