// A game of Noughts and Crosses from either side. `path` is where the API keeps it.

import { api, persist } from "../lib/api.js";
import { fill, h, setText, whenChanged } from "../lib/dom.js";
import { announce, report } from "../lib/messages.js";
import { MoveQueue, poll } from "../lib/timing.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { canPlay, gridView, markShape } from "./grid.js";

const POLL_MS = 700;

/** @type {Api.Mark[]} */
export const MARKS = ["X", "O"];

/** @param {Api.Seat} seat */
const nameOf = ({ name, level }) => (level ? `${name} (${level})` : name);
/** @param {Api.Oxo} game @param {Api.Mark} mark */
const isOnly = (game, mark) => game.yours.length === 1 && game.yours[0] === mark;

/** @param {Api.Oxo} game */
function headline(game) {
  const { winner, turn, seats } = game;
  if (winner) return isOnly(game, winner) ? "You win!" : `${seats[winner].name} wins as ${winner}.`;
  if (!turn) return "A draw.";
  return isOnly(game, turn) ? `Your turn, as ${turn}.` : `${seats[turn].name} to play ${turn}.`;
}

/** @param {Api.Oxo} game @param {Api.Mark} mark */
function seatBadge(game, mark) {
  const isTurn = game.turn === mark;
  return h(
    "li",
    { "aria-current": String(isTurn) },
    markShape(mark),
    h("span", h("span.unseen", `${mark}: `), nameOf(game.seats[mark])),
  );
}

/**
 * `invitation` shows while the other seat is empty, and `afterwards` once the game is over.
 * @param {object} table
 * @param {Api.Oxo} table.game
 * @param {Api.OxoPath} table.path
 * @param {AbortSignal} table.signal
 * @param {HTMLElement | null} [table.invitation]
 * @param {Dom.Child} [table.afterwards]
 */
export function oxoTable({ game, path, signal, invitation = null, afterwards = null }) {
  const queue = new MoveQueue();
  const grid = gridView(Object.keys(game.squares), play);
  const [seats, review] = [h("ul.seats"), h("div.stack.muted")];
  const [status, presence] = [h("p.said", { role: "status" }), h("p.note", { role: "status" })];
  const resignButton = button("Resign", resign);
  const next = h("div.row", afterwards);
  let hasMet = false;

  /** @type {(latest: Api.Oxo) => void} */
  const show = whenChanged((latest) => {
    if (latest.moves.length > game.moves.length) {
      const square = latest.moves[latest.moves.length - 1];
      announce(`${latest.squares[square]} played ${square}.`);
    }
    game = latest;
    grid.show(game);
    fill(
      seats,
      MARKS.map((mark) => seatBadge(game, mark)),
    );
    setText(status, headline(game));
    fill(
      review,
      game.review.map((line) => h("p", line)),
    );
    resignButton.hidden = Boolean(game.result);
    next.hidden = !game.result;
    showPresence();
  });

  function showPresence() {
    const mark = MARKS.find((mark) => !game.yours.includes(mark));
    if (!mark) return; // Both players are at this screen.
    const other = game.seats[mark];
    const isAway = !other.present && !game.result;
    hasMet ||= other.present || Object.values(game.squares).includes(mark) || !invitation;
    const news = hasMet
      ? `${other.name} has dropped out. The game waits for them to come back.`
      : "Waiting for someone to open the link.";
    setText(presence, isAway ? news : "");
    if (invitation) invitation.hidden = !isAway;
  }

  /** @param {() => Promise<Api.Oxo>} post */
  function send(post) {
    return queue.add(async () => show(await persist(post, signal)));
  }

  const refresh = () => queue.look(() => api.get(path), show);

  /**
   * The move carries its number, so one that is sent twice is played once.
   * @param {string} square
   */
  async function play(square) {
    if (!canPlay(game, square)) return;
    const number = game.moves.length + 1;
    try {
      await send(() => api.post(`${path}/moves`, { square, number }));
    } catch (error) {
      report(error);
      await refresh().catch(report);
    }
  }

  async function resign() {
    const question = { title: "Resign this game?", yes: "Resign", no: "Keep playing" };
    if (await ask({ ...question, isRisky: true })) await send(() => api.post(`${path}/resign`));
  }

  show(game);
  if (Object.values(game.seats).some(({ remote }) => remote)) {
    poll(
      signal,
      () => POLL_MS,
      () => !game.result && refresh(),
    );
  }
  return h(
    "div.oxo-table",
    h(
      "div.stack",
      h("h1", "Noughts and Crosses"),
      seats,
      status,
      presence,
      grid.element,
      review,
      resignButton,
      next,
    ),
    invitation,
  );
}
