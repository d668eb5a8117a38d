// A match while its clock runs.

/** @import { MatchVisit, PhaseView } from "./page.js" */
import { api } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { Clock } from "../parts/clock.js";
import { card, primaryButton } from "../parts/controls.js";
import { gameView } from "../word-game/view.js";
import { joinCard } from "./lobby.js";
import { scoreboard } from "./scoreboard.js";

/** @param {MatchVisit} visit @returns {Promise<PhaseView>} */
export async function playingView({ match, signal }) {
  if (match.game_id === null) throw new Error("Only a player in the match has a game to play.");
  const game = await api.get(`/games/${match.game_id}`);
  const scores = scoreboard();
  const title = h("h2");
  const aside = h("section.card.stack", title, scores.element);
  return {
    element: gameView({ game, signal, aside, onOver() {} }), // The match's own end follows.
    show({ standings }) {
      const rank = standings.find(({ you }) => you)?.rank;
      setText(title, `Scores: you are number ${rank} of ${standings.length}`);
      scores.show(standings);
    },
  };
}

/** @param {MatchVisit} visit @returns {Promise<PhaseView>} */
export async function watchingView({ match, me, act, signal }) {
  const link = await joinCard(match, me);
  const [clock, scores] = [new Clock(signal), scoreboard()];
  const join = primaryButton("Join with the time that is left", () => act("join"));
  return {
    element: h(
      "div.lobby.stack.roomy",
      h("header.spread", h("h1", `${match.host}’s match`), clock.element),
      h("div.columns", card("Scores", scores.element, h("div.row", join)), link),
    ),
    show({ standings, time_left_ms }) {
      clock.set(time_left_ms, true);
      scores.show(standings);
    },
  };
}
