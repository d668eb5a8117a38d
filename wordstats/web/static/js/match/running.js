// A match while its clock runs.

/** @import { MatchVisit, PhaseView } from "./page.js" */
import { api } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { Clock } from "../parts/clock.js";
import { button } from "../parts/controls.js";
import { blanksPanel } from "../word-game/blanks.js";
import { Board } from "../word-game/board.js";
import { gameView } from "../word-game/view.js";
import { entrance } from "./entrance.js";
import { puttingOut } from "./putting-out.js";
import { noticeBoard, room } from "./room.js";
import { scoreboard } from "./roster.js";

/** @param {MatchVisit} visit @returns {Promise<PhaseView>} */
export async function playingView({ match, game: pushed, isLive, actOn, signal }) {
  if (match.game_id === null) throw new Error("Only a player in the match has a game to play.");
  const game = pushed ?? (await api.get(`/games/${match.game_id}`));
  const [title, scores, notices] = [h("h2"), scoreboard(signal), noticeBoard()];
  const order = puttingOut({ match, actOn });
  const tools = h("div.row", order.buttons);
  const aside = h("section.card.stack", title, notices.element, scores.element, tools);
  let wordsStored = 0;
  /** More may have been played on another device. @param {Api.GameView} shown */
  const isUpToDate = (shown) => isLive() && shown.words.length >= wordsStored;
  return {
    element: gameView({ game, signal, aside, isUpToDate, onOver() {} }), // The match's end follows.
    show(latest) {
      const { standings } = latest;
      const own = standings.find(({ you }) => you);
      wordsStored = own?.words ?? 0;
      setText(title, `Scores: you are number ${own?.rank} of ${standings.length}`);
      scores.show(standings);
      notices.show(latest.notices);
      order.show(latest);
      tools.hidden = order.buttons.every(({ hidden }) => hidden);
    },
  };
}

/** @param {MatchVisit} visit @returns {PhaseView} */
export function watchingView({ match, me, act, actOn, signal }) {
  const [clock, board, scores] = [new Clock(signal), new Board(), scoreboard(signal)];
  const [link, order] = [entrance(match, me, signal), puttingOut({ match, actOn })];
  const joinButton = button("Join with the time left", () => act("join"));
  const blanks = blanksPanel();
  const frame = room({
    tools: [joinButton, order.buttons],
    main: [
      match.list_board && blanks.element,
      h("section.card.stack.crowd-box", h("h2.unseen", "Scores"), scores.element),
    ],
    side: [h("div.spectacle", clock.element, board.element), link.element],
  });
  frame.element.classList.add("watching");
  return {
    element: frame.element,
    show(latest) {
      for (const part of [frame, link, order]) part.show(latest);
      clock.set(latest.time_left_ms, true);
      if (latest.rows && latest.alphabet) board.show(latest.rows, latest.alphabet);
      blanks.show(latest.list_board);
      joinButton.hidden = !latest.may.includes("join");
      scores.show(latest.standings);
    },
  };
}
