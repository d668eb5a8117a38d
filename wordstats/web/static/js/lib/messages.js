// What is said outside any one page: notices, the connection, and news for screen readers.

import { h, setText } from "./dom.js";

const NOTICE_MS = 7000;
const byId = (id) => document.getElementById(id);
let noticeTimer;

export function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (byId("notice").textContent = ""), NOTICE_MS);
}

export function announce(text) {
  const line = h("p", text);
  byId("announcer").append(line);
  setTimeout(() => line.remove(), NOTICE_MS);
}

export function showConnection(isUp) {
  setText(byId("connection"), isUp ? "" : "No connection to the server.");
}

/** Shows a refusal from the server. Anything else is a bug, and goes on to the console. */
export function report(error) {
  if (error.status === undefined) throw error;
  notify(error.message);
}
