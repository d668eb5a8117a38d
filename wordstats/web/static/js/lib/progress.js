// A progress bar for work that can take some seconds.

import { h } from "./dom.js";

const SLOW_MS = 600;

/** The server does not say how far it has got. @param {string} doing */
export const progressBar = (doing) => h("progress", { "aria-label": doing });

/**
 * The bar runs along the top of the page, once the work has taken a while.
 * @template T
 * @param {string} doing @param {Promise<T>} work
 */
export async function withProgress(doing, work) {
  const bar = h("aside.busy", { "aria-label": doing }, progressBar(doing));
  const timer = setTimeout(() => document.body.append(bar), SLOW_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    bar.remove();
  }
}
