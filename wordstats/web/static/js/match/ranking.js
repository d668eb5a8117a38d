// A match that has been played.

/** @import { MatchVisit, PhaseView } from "./page.js" */
import { api, persist } from "../lib/api.js";
import { fill, h, setText, whenChanged } from "../lib/dom.js";
import { report } from "../lib/messages.js";
import { card } from "../parts/controls.js";
import { sendUnsentWords } from "../word-game/connection.js";
import { bestFinds, loneFinds, unfoundWords } from "./finds.js";
import { ownGameLink, rematchOffer } from "./next-steps.js";
import { room } from "./room.js";
import { FEW, scoreboard } from "./roster.js";
import { whoFoundWhich } from "./who-found.js";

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
  const isOnAList = match.list_finds.length > 0;
  const language = match.alphabet?.language;
  const ranking = h("section.card.stack.crowd-box");
  const frame = room({
    tools: [rematch.elements, ownGameLink(match)],
    main: [
      match.own_game_id !== null && lateWords(match.own_game_id, signal),
      ranking,
      isFew && !isOnAList && aloneCard,
    ],
    side: [
      card("Best words", best),
      card("Nobody found", unfound),
      (!isFew || isOnAList) && aloneCard,
    ],
  });

  frame.element.classList.toggle("whole-floor", isOnAList && !isFew);
  const title = h("h2.unseen", "Final ranking");
  fill(ranking, title, scores.element, guess);

  /** @type {(words: Pick<Api.MatchView, "standings" | "best_finds" | "unfound" | "list_finds">) => void} */
  const showWords = whenChanged((words) => {
    fill(best, bestFinds(words.best_finds, language));
    if (isOnAList)
      fill(ranking, title, whoFoundWhich(words.standings, words.list_finds, language), guess);
    fill(unfound, unfoundWords(words.unfound, language, isOnAList));
    fill(alone, loneFinds(words.standings, language));
  });

  return {
    element: frame.element,
    show(latest) {
      const { standings, best_finds, unfound, list_finds } = latest;
      frame.show(latest, latest.verdict);
      rematch.show(latest);
      if (!isOnAList) scores.show(standings);
      showWords({ standings, best_finds, unfound, list_finds });
    },
  };
}

/**
 * Names the words of a finished game that reached the server too late, once it has had them all.
 * @param {number} gameId @param {AbortSignal} signal
 */
function lateWords(gameId, signal) {
  const element = h("p.note.late", { role: "status" });

  async function show() {
    await sendUnsentWords(gameId);
    const { line } = await persist(() => api.get(`/games/${gameId}/late`), signal);
    setText(element, line);
  }

  show().catch(report);
  return element;
}
