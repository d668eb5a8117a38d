// A round whose last turn is over.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { bestFinds, loneFinds, unfoundWords } from "../match/finds.js";
import { scoreboard } from "../match/roster.js";
import { whoFoundWhich } from "../match/who-found.js";
import { card, primaryButton } from "../parts/controls.js";

/** @param {Api.RoundView} round @param {AbortSignal} signal */
export function resultsView(round, signal) {
  const { id, standings, turns } = round;
  const home = h("a.button", { href: "#/" }, "Home");
  if (!standings.length) return h("div.card.narrow.stack", h("h1", round.headline), home);

  const again = async () => go(`/round/${(await api.post(`/rounds/${id}/again`)).id}`);
  /** @param {Api.RoundTurn} turn */
  const ownWords = ({ player, player_id, game_id }) =>
    h("a.button", { href: `/?as=${player_id}#/review/${game_id}` }, `${player}’s words`);
  const isOnAList = round.list_finds.length > 0;
  const scores = scoreboard(signal);
  scores.show(standings);
  return h(
    "div.stack.roomy.round-results",
    h(
      "section.card.stack",
      h("h1", round.headline),
      h("p.muted", `${round.terms}. ${round.ranking_rule}`),
      scores.element,
      round.guess_note && h("p.muted", round.guess_note),
      h(
        "div.row",
        round.may.includes("again") && primaryButton("Another round", again),
        turns.filter(({ is_here }) => is_here).map(ownWords),
        home,
      ),
    ),
    isOnAList &&
      card("Who found which", whoFoundWhich(standings, round.list_finds, round.language)),
    h(
      "div.columns",
      card("Best words", bestFinds(round.best_finds, round.language)),
      card("Found by nobody else", loneFinds(standings, round.language)),
      card("Nobody found", unfoundWords(round.unfound, round.language, isOnAList)),
    ),
  );
}
