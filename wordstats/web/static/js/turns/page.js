// A round of turns. A page has only one player, so the tab becomes each of them in turn.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { holdInput } from "../lib/keys.js";
import { report } from "../lib/messages.js";
import { go, reopen, setAddress } from "../lib/router.js";
import { poll } from "../lib/timing.js";
import { bestFinds, loneFinds, unfoundWords } from "../match/finds.js";
import { scoreboard } from "../match/roster.js";
import { whoFoundWhich } from "../match/who-found.js";
import { cardCodeForm } from "../parts/card-code.js";
import { button, card, primaryButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { become, lookingAddress } from "../shell/tab.js";
import { rules } from "../word-game/start.js";
import { gameView } from "../word-game/view.js";

const POLL_MS = 2000;

/** @param {App.Visit} visit */
export async function roundPage({ id, me, query, signal }) {
  const round = await api.get(`/rounds/${id}`);
  const { due } = round;
  if (signal.aborted) return null;

  if (due && due.player_id === me.player_id && query.start === String(due.game_id)) {
    const game = await api.post(`/rounds/${id}/start`, { game_id: due.game_id }).catch(refused);
    if (signal.aborted) return null;
    if (!game) return go(`/round/${id}`, { replace: true });
    setAddress(`/round/${id}`); // A reload returns to the cover, and starts no clock.
    return turnView(round, game, signal);
  }

  setAddress(`/round/${id}`);
  if (query.fresh) holdInput();
  if (!due) return resultsView(round, signal);
  const lookForChange = async () => {
    const latest = await api.get(`/rounds/${id}`);
    if (!signal.aborted && JSON.stringify(latest) !== JSON.stringify(round)) reopen();
  };
  poll(signal, () => POLL_MS, lookForChange);
  const start = () => openAs(due.player_id, `/round/${id}?start=${due.game_id}`);
  const byCard = me.may.includes("type_code") && cardCodeForm(`#/round/${id}`);
  const startButton = primaryButton("Start", start, { class: "primary large" });
  return coverView(round, due, round.may.includes("start") ? startButton : byCard);
}

/** The round has changed somewhere else. @param {unknown} error */
function refused(error) {
  if (!(error instanceof ApiError) || error.isPassing) throw error;
  report(error);
  return null;
}

/** @param {number} playerId @param {string} path */
function openAs(playerId, path) {
  setAddress(path);
  become(playerId);
}

/** @param {Api.RoundView} round @param {Api.GameView} game @param {AbortSignal} signal */
function turnView({ id, turns, headline, ranking_rule }, game, signal) {
  // Between turns, and afterwards, the tab is once more that of whoever went first.
  const first = turns.find(({ is_here }) => is_here) ?? turns[0];
  const onOver = () => openAs(first.player_id, `/round/${id}?fresh=1`);
  const aside = h("section.card.stack", h("h2", headline), h("p.muted", ranking_rule));
  return gameView({ game, signal, aside, onOver });
}

/** @param {Api.RoundView} round @param {Api.RoundTurn} due @param {Dom.Child} wayToStart */
function coverView(round, due, wayToStart) {
  const { id, turns } = round;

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
    wayToStart,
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

/** @param {Api.RoundView} round @param {AbortSignal} signal */
function resultsView(round, signal) {
  const { id, standings, turns } = round;
  const home = h("a.button", { href: "#/" }, "Home");
  if (!standings.length) return h("div.card.narrow.stack", h("h1", round.headline), home);

  const again = async () => go(`/round/${(await api.post(`/rounds/${id}/again`)).id}`);
  /** @param {Api.RoundTurn} turn */
  const ownWords = ({ player, player_id, game_id }) =>
    h("a.button", { href: lookingAddress(player_id, `/review/${game_id}`) }, `${player}’s words`);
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
