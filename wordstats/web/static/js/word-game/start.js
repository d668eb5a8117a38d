// Beginning a game. The server's clock starts with the request, so the rules come before it.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { remember } from "../lib/memory.js";
import { notify } from "../lib/messages.js";
import { go } from "../lib/router.js";
import { ask } from "../parts/dialog.js";
import { Board } from "./board.js";
import { trace } from "./tracing.js";

/** A board with WORD traced on it. */
export function exampleBoard() {
  const board = new Board();
  board.show(["wstl", "eond", "crag", "hdip"].map((row) => [...row]));
  board.light(trace(board, "word").path);
  return board.element;
}

export function rules() {
  return h(
    "div.rules",
    exampleBoard(),
    h(
      "ol",
      h("li", "Drag, tap or type words that run through touching tiles, like WORD here."),
      h("li", "Diagonals count, but no tile can be used twice in a word."),
      h("li", "Every letter scores a point."),
    ),
  );
}

/** @param {App.Me} me @param {Api.NewGame} request */
export async function startGame(me, request = {}) {
  const lesson = () => ask({ title: "How to play", body: rules(), yes: "Start", no: "Not now" });
  if (!me.has_played && !(await lesson())) return;
  const game = await api.post("/games", request);
  if (game.notice) notify(game.notice);
  const { daily, code, ...again } = request; // Those two name one board.
  remember(`again/${game.id}`, again);
  go(`/game/${game.id}`);
}

/** @param {number} id */
export async function resumeGame(id) {
  await api.post(`/games/${id}/resume`);
  go(`/game/${id}`);
}
