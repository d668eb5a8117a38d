// Waiting for the owner's answer to a request to be let in.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { reopen } from "../lib/router.js";
import { poll } from "../lib/timing.js";
import { button } from "../parts/controls.js";
import { awaitRequest, choose } from "../shell/tab.js";

const POLL_MS = 1500;

/** @param {App.Me} me @param {number} number @param {AbortSignal} signal */
export async function waitingPage({ whom_to_ask }, number, signal) {
  const read = () => api.get(`/requests/${number}`);
  const request = await read().catch((error) => {
    if (!(error instanceof ApiError) || error.isPassing || error.endsThePage) throw error;
    awaitRequest(null); // The address was another browser's.
  });
  if (!request || signal.aborted) return null;
  const { name, state, player_id } = request;
  if (player_id !== null) {
    await choose({ id: player_id });
    return null;
  }

  const back = button("Use another name", () => awaitRequest(null));
  if (state !== "asked") {
    const text = `Request ${number} is closed. Speak to ${whom_to_ask} before you ask again.`;
    return h("div.card.narrow.stack", h("h1", "You were not let in"), h("p", text), back);
  }
  poll(
    signal,
    () => POLL_MS,
    async () => (await read()).state !== "asked" && !signal.aborted && reopen(),
  );
  return h(
    "div.card.narrow.stack",
    h("h1", "Waiting to be let in"),
    h("p", `You have asked to play as ${name}. Tell ${whom_to_ask} your number:`),
    h("p.ticket", number),
    h("p.muted", "This page will go on by itself."),
    back,
  );
}
