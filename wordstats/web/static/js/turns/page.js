// A round of turns. A page has only one player, so the tab becomes each of them in turn.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { holdInput } from "../lib/keys.js";
import { report } from "../lib/messages.js";
import { go, reopen, setAddress } from "../lib/router.js";
import { poll } from "../lib/timing.js";
import { become } from "../shell/tab.js";
import { gameView } from "../word-game/view.js";
import { coverView } from "./cover.js";
import { resultsView } from "./results.js";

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
  return coverView(round, due, () => openAs(due.player_id, `/round/${id}?start=${due.game_id}`));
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
