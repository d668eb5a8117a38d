// Where a match's page can lead: to one's own game, and to a rematch.

import { api } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { primaryButton } from "../parts/controls.js";

/** @param {Api.MatchView} match */
export function ownGameLink({ own_game_id: id, stage }) {
  if (id === null) return null;
  return stage === "over"
    ? h("a.button", { href: `#/review/${id}` }, "Your words")
    : h("a.button", { href: `#/game/${id}` }, "Play on by yourself");
}

/**
 * Someone who was not in the match cannot ask for a rematch, but may join one.
 * @param {Api.MatchView} match
 */
export function rematchOffer(match) {
  async function rematch() {
    if (!match.may.includes("again")) return go(`/match/${match.rematch_id}/join`);
    go(`/match/${(await api.post(`/matches/${match.id}/rematch`)).id}`);
  }

  const { list_board: list } = match;
  const isMidRun = list && list.number < list.boards && !match.called_off;
  const [offer, news] = [
    primaryButton(isMidRun ? `Board ${list.number + 1} of ${list.boards}` : "Rematch", rematch),
    h("p.rematch-news", { role: "status" }),
  ];
  return {
    elements: [offer, news],
    /** @param {Api.MatchView} latest */
    show(latest) {
      match = latest;
      const isCalled = match.rematch_id !== null && !match.is_put_out;
      offer.hidden = !match.may.includes("again") && !isCalled;
      setText(news, isCalled ? "A rematch has been called." : "");
    },
  };
}
