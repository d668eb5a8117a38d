// A match that has been played.

/** @import { MatchVisit, PhaseView } from "./page.js" */
import { fill, h, whenChanged } from "../lib/dom.js";
import { card } from "../parts/controls.js";
import { bestFinds, loneFinds, unfoundWords } from "./finds.js";
import { lateWords } from "./late-words.js";
import { ownGameLink, rematchOffer } from "./onward.js";
import { room } from "./room.js";
import { FEW, scoreboard } from "./roster.js";

/** @param {MatchVisit} visit @returns {PhaseView} */
export function rankingView({ match, signal }) {
  const [scores, rematch] = [scoreboard(signal), rematchOffer(match)];
  const [best, unfound, alone] = [h("div.best"), h("div.unfound"), h("div.stack.alone")];
  const guess = match.guess_note && h("p.muted.guess", match.guess_note);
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
      h("section.card.stack.crowd-box", h("h2.unseen", "Final ranking"), scores.element, guess),
      isFew && aloneCard,
    ],
    side: [card("Best words", best), card("Nobody found", unfound), !isFew && aloneCard],
  });

  /** @type {(words: Pick<Api.Match, "standings" | "best_finds" | "unfound">) => void} */
  const showWords = whenChanged((words) => {
    fill(best, bestFinds(words.best_finds));
    fill(unfound, unfoundWords(words.unfound));
    fill(alone, loneFinds(words.standings));
  });

  return {
    element: frame.element,
    show(latest) {
      const { standings, best_finds, unfound } = latest;
      frame.show(latest, latest.verdict);
      rematch.show(latest);
      scores.show(standings);
      showWords({ standings, best_finds, unfound });
    },
  };
}
