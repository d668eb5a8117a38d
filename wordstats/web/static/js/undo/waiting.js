// A progress bar for work on the whole history, which can take some seconds.

import { h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";

const SLOW_MS = 600;
const LONGEST_MS = 600_000;

/** The server does not say how far it has got. @param {string} doing */
export const progressBar = (doing) => h("progress", { "aria-label": doing });

/**
 * @template T
 * @param {string} doing @param {Promise<T>} work
 */
export async function withProgress(doing, work) {
  const control = progressBar(doing);
  const timer = setTimeout(() => notify(doing, { control, ms: LONGEST_MS }), SLOW_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (control.isConnected) notify("");
  }
}
