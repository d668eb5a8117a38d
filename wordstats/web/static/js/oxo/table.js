// A game of Noughts and Crosses from either side.

import { persist } from "../lib/api.js";
import { fill, h, setText, svg, whenChanged } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { announce, notify, report } from "../lib/messages.js";
import { reopen } from "../lib/router.js";
import { MoveQueue, poll } from "../lib/timing.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { rove } from "../parts/roving.js";
import { absence, farSeat, givingUp, headline, isByLink, nameOf, otherMark } from "./wording.js";

const POLL_MS = 700;
const POLL_FOR_A_REMATCH_MS = 1500;
const GONE = 404;

/** @type {Api.Mark[]} */
const MARKS = ["X", "O"];

/**
 * @typedef {object} Line How one side reaches its game.
 * @property {() => Promise<Api.OxoView>} read
 * @property {(move: Api.OxoMove) => Promise<Api.OxoView>} move
 * @property {() => Promise<Api.OxoView>} resign
 */

/** @param {Api.OxoView} game @param {Api.Mark} mark */
function seatBadge(game, mark) {
  const isFree = game.seat_is_free && !game.yours.includes(mark);
  return h(
    "li",
    { "aria-current": String(game.turn === mark) },
    markShape(mark),
    h("span", h("span.unseen", `${mark}: `), isFree ? "Nobody yet" : nameOf(game.seats[mark])),
  );
}

/**
 * @param {object} table
 * @param {Api.OxoView} table.game
 * @param {Line} table.line
 * @param {AbortSignal} table.signal
 * @param {(game: Api.OxoView) => void} table.onChange Also called with the game as it first stands.
 * @param {Dom.Child} [table.news] Goes above the board.
 * @param {Dom.Child} [table.buttons]
 * @param {Dom.Child} [table.beside]
 */
export function oxoTable({ game, line, signal, onChange, news, buttons, beside }) {
  const queue = new MoveQueue();
  const grid = gridView(Object.keys(game.squares), play);
  const [seats, review] = [h("ul.seats"), h("div.stack.muted")];
  const status = h("p.said", { role: "status" });
  const notices = h("div.stack", { role: "status" });
  const resignButton = button("", resign);
  let hasMet = false;
  let isMoving = false;

  /** @type {(latest: Api.OxoView) => void} */
  const show = whenChanged((latest) => {
    if (signal.aborted) return;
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
    setText(status, game.dropped ? "Dropped." : headline(game));
    fill(
      review,
      game.review.map((text) => h("p", text)),
    );
    seats.hidden = grid.element.hidden = game.dropped;
    resignButton.hidden = !game.may.includes("quit");
    setText(resignButton, givingUp(game).label);
    showNotices([...game.notices, game.dropped ? "" : whyQuiet()].filter(Boolean));
    onChange(game);
  });

  /** @type {(texts: string[]) => void} */
  const showNotices = whenChanged((texts) =>
    fill(
      notices,
      texts.map((text) => h("p.note", text)),
    ),
  );

  function whyQuiet() {
    const hasMoved = Object.values(game.squares).includes(otherMark(game.yours[0]));
    hasMet ||= farSeat(game).present || hasMoved;
    return absence(game, hasMet);
  }

  /** @param {() => Promise<Api.OxoView>} post */
  function send(post) {
    return queue.add(async () => show(await persist(post, signal)));
  }

  async function refresh() {
    try {
      if (!game.dropped) await queue.look(line.read, show);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === GONE)) throw error;
      if (!signal.aborted && !game.dropped) reopen(); // Which says so in a page that lasts.
    }
  }

  /**
   * The move carries its number, so one that is sent twice is played once.
   * @param {string} square
   */
  async function play(square) {
    if (isMoving || !canPlay(game, square)) return;
    isMoving = true;
    const number = game.moves.length + 1;
    try {
      await send(() => line.move({ square, number }));
    } catch (error) {
      report(error);
      await refresh().catch(report);
    } finally {
      isMoving = false;
    }
  }

  async function resign() {
    const { title, text, yes } = givingUp(game);
    if (!(await ask({ title, body: h("p", text), yes, no: "Keep playing", isRisky: true }))) return;
    await refresh();
    // Someone may have taken the seat since, and dropping the game would now lose it.
    if (givingUp(game).title === title) await send(line.resign);
    else notify("The game has changed meanwhile, so it goes on.");
  }

  show(game);
  if (isByLink(game)) poll(signal, () => (game.result ? POLL_FOR_A_REMATCH_MS : POLL_MS), refresh);
  return h(
    "div.oxo-table",
    h(
      "div.oxo-game",
      h("div.stack", h("h1", "Noughts and Crosses"), seats, status, notices, news),
      grid.element,
      h("div.stack", review, h("div.row", resignButton, buttons)),
    ),
    beside,
  );
}

/** @param {Api.Mark} mark */
function markShape(mark) {
  const shape =
    mark === "X"
      ? svg("path", { d: "M2.5 2.5l5 5M7.5 2.5l-5 5" })
      : svg("circle", { cx: 5, cy: 5, r: 2.8 });
  return svg("svg.mark", { class: mark, viewBox: "0 0 10 10", "aria-hidden": "true" }, shape);
}

/** @param {Api.OxoView} game @param {string} square */
const canPlay = ({ squares, may }, square) => !squares[square] && may.includes("play");

/**
 * The nine squares, which `names` gives row by row.
 * @param {string[]} names @param {(name: string) => unknown} onSquare
 */
function gridView(names, onSquare) {
  const squares = names.map((name) =>
    h("button.square", { type: "button", onclick: () => onSquare(name) }),
  );
  rove(squares, 3);
  const strike = svg("polyline");
  /** @param {number} index */
  const centre = (index) => [(index % 3) + 0.5, Math.floor(index / 3) + 0.5];

  /** @param {Api.OxoView} game */
  function show(game) {
    names.forEach((name, index) => {
      const [square, mark] = [squares[index], game.squares[name]];
      if (mark && !square.firstChild) fill(square, markShape(mark));
      square.setAttribute("aria-label", `${name}, ${mark ?? "empty"}`);
      square.setAttribute("aria-disabled", String(!canPlay(game, name)));
      square.dataset.name = name;
    });
    strike.setAttribute("points", game.line.map((name) => centre(names.indexOf(name))).join(" "));
  }

  const overlay = svg("svg.strike", { viewBox: "0 0 3 3", "aria-hidden": "true" }, strike);
  const element = h("div.oxo", { role: "group", "aria-label": "Board" }, squares, overlay);
  return { element, show };
}
