// What is said outside any one page: notices, the connection, and news for screen readers.

import { byId, fill, h, setText } from "./dom.js";
import { ApiError } from "./errors.js";

const NOTICE_MS = 7000;
let noticeTimer = 0;

/** @param {string} text @param {{ control?: Element, ms?: number }} extras */
export function notify(text, { control, ms = NOTICE_MS } = {}) {
  fill(byId("notice"), text || null, control);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => fill(byId("notice")), ms);
}

/** @param {string} text */
export function announce(text) {
  const line = h("p", text);
  byId("announcer").append(line);
  setTimeout(() => line.remove(), NOTICE_MS);
}

/** @param {boolean} isUp */
export function showConnection(isUp) {
  setText(byId("connection"), isUp ? "" : "No connection to the server.");
}

/**
 * Shows a refusal from the server. Anything else is a bug, and goes on to the console.
 * @param {unknown} error
 */
export function report(error) {
  if (!(error instanceof ApiError)) throw error;
  if (!error.endsThePage) notify(error.message); // The router gives that a page of its own.
}
