// What the device shows while it is passed on.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { reopen } from "../lib/router.js";
import { button, primaryButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { rules } from "../word-game/start.js";

/** @param {Api.RoundView} round @param {Api.RoundTurn} due @param {() => void} start */
export function coverView(round, due, start) {
  const { id, turns, may } = round;

  /** @param {string} title @param {string} yes @param {() => Promise<unknown>} request */
  const cutShort = (title, yes, request) => async () => {
    const question = { title, body: h("p", round.cutting_short), yes, no: "Keep it" };
    if (await ask({ ...question, isRisky: true })) await request().finally(reopen);
  };
  const skip = () => api.post(`/rounds/${id}/skip`, { game_id: due.game_id });
  const end = () => api.post(`/rounds/${id}/end`);

  /** @param {Api.RoundTurn} turn */
  const row = ({ game_id, player, status }) =>
    h(
      "li",
      { "aria-current": game_id === due.game_id && "step" },
      h("bdi", player),
      h("small", status),
    );

  return h(
    "div.card.narrow.stack.hand-over",
    h("h1", round.headline),
    h("p", round.handing_over),
    may.includes("start") && primaryButton("Start", start, { class: "primary large" }),
    h("ol.turns", { "aria-label": "Order of play" }, turns.map(row)),
    h("p.muted", `${round.terms}. ${round.ranking_rule}`),
    h("details", h("summary", "How to play"), rules()),
    h(
      "div.row",
      button("Skip this turn", cutShort(`Skip ${round.headline}?`, "Skip it", skip)),
      button("End the round", cutShort("End the round now?", "End it", end)),
    ),
  );
}
