/** @import { MatchVisit, PhaseView } from "./page.js" */
import { api } from "../lib/api.js";
import { fill, h, setText, whenChanged } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { listed, terms } from "../lib/text.js";
import { card, primaryButton } from "../parts/controls.js";
import { scoreboard } from "./scoreboard.js";

/** @param {Api.Standing[]} standings */
function verdict(standings) {
  const winners = standings.filter(({ rank }) => rank === 1).map(({ player }) => player);
  if (winners.length === 1) return `${winners[0]} wins!`;
  return winners.length > 3 || !winners.length ? "A tie!" : `${listed(winners)} tie!`;
}

/** @param {Api.Standing[]} standings */
function loneFinds(standings) {
  const finders = standings.filter(({ only_words }) => only_words.length);
  if (!finders.length) return h("p.muted", "No word was found by just one player.");
  return finders.map(({ player, only_words }) => [
    h("h3", player),
    h(
      "ul.chips",
      only_words.map((word) => h("li.chip", word)),
    ),
  ]);
}

/** @param {MatchVisit} visit @returns {PhaseView} */
export function rankingView({ match, me }) {
  const [title, scores, alone] = [h("h1"), scoreboard(), h("div.stack.alone")];
  const news = h("p", { role: "status" });
  const mayAsk = match.joined || match.host === me.player;

  async function rematch() {
    if (!mayAsk) return go(`/match/${match.rematch_id}/join`);
    go(`/match/${(await api.post(`/matches/${match.id}/rematch`)).id}`);
  }

  const rematchButton = primaryButton("Rematch", rematch);
  /** @type {(standings: Api.Standing[]) => void} */
  const showStandings = whenChanged((standings) => {
    setText(title, verdict(standings));
    scores.show(standings);
    fill(alone, loneFinds(standings));
  });

  return {
    element: h(
      "div.lobby.stack.roomy",
      h("header", title, h("p.muted", terms(match))),
      h(
        "div.row",
        rematchButton,
        match.game_id && h("a.button", { href: `#/review/${match.game_id}` }, "Your words"),
        news,
      ),
      h("div.columns", card("Final ranking", scores.element), card("Found by nobody else", alone)),
    ),
    show(latest) {
      match = latest;
      showStandings(match.standings);
      rematchButton.hidden = !mayAsk && !match.rematch_id;
      setText(news, match.rematch_id ? "A rematch is open." : "");
    },
  };
}
