// A match that has been played.

/** @import { MatchVisit, PhaseView } from "./page.js" */
import { fill, h, whenChanged } from "../lib/dom.js";
import { listed } from "../lib/text.js";
import { card } from "../parts/controls.js";
import { lateWords } from "./late-words.js";
import { ownGameLink, rematchOffer } from "./onward.js";
import { room } from "./room.js";
import { FEW, scoreboard } from "./roster.js";

/** @param {Api.Standing[]} standings */
function verdict(standings) {
  const winners = standings.filter(({ rank }) => rank === 1).map(({ player }) => player);
  if (winners.length === 1) return `${winners[0]} wins!`;
  return winners.length > 3 || !winners.length ? "A tie!" : `${listed(winners)} tie!`;
}

/** @param {string[]} words */
function chips(words) {
  return h(
    "ul.chips",
    words.map((word) => h("li.chip", word)),
  );
}

/** @param {Api.Find[]} finds */
function bestFinds(finds) {
  if (!finds.length) return h("p.muted", "Nobody found a word.");
  /** @param {Api.Find} find */
  const row = ({ word, finders }) =>
    h(
      "li",
      h("strong", word),
      h(
        "small",
        { title: listed(finders) },
        finders.length > 2 ? `${finders.length} players` : listed(finders),
      ),
    );
  return h("ol.finds", finds.map(row));
}

/** @param {Api.Standing[]} standings */
function loneFinds(standings) {
  const finders = standings.filter(({ only_words }) => only_words.length);
  if (!finders.length) return h("p.muted", "No word was found by just one player.");
  return finders.map(({ player, only_words }) => [h("h3", player), chips(only_words)]);
}

/** @param {MatchVisit} visit @returns {PhaseView} */
export function rankingView({ match, signal }) {
  const [scores, rematch] = [scoreboard(signal), rematchOffer(match)];
  const [best, unfound, alone] = [h("div.best"), h("div.unfound"), h("div.stack.alone")];
  const isFew = match.standings.length <= FEW;
  const aloneCard = h(
    "details.card.spare",
    { open: isFew },
    h("summary", "Found by nobody else"),
    alone,
  );
  const frame = room({
    tools: [rematch.elements, ownGameLink(match)],
    main: [
      match.own_game_id !== null && lateWords(match.own_game_id, signal),
      h("section.card.stack.crowd-box", h("h2.unseen", "Final ranking"), scores.element),
      isFew && aloneCard,
    ],
    side: [card("Best words", best), card("Nobody found", unfound), !isFew && aloneCard],
  });

  /** @type {(words: Pick<Api.Match, "standings" | "best_finds" | "unfound">) => void} */
  const showWords = whenChanged((words) => {
    const allFound = h("p.muted", "Every common word was found.");
    fill(best, bestFinds(words.best_finds));
    fill(unfound, words.unfound.length ? chips(words.unfound) : allFound);
    fill(alone, loneFinds(words.standings));
  });

  return {
    element: frame.element,
    show(latest) {
      const { standings, best_finds, unfound } = latest;
      frame.show(latest, verdict(standings));
      rematch.show(latest);
      scores.show(standings);
      showWords({ standings, best_finds, unfound });
    },
  };
}
