// What a game of Noughts and Crosses says of itself.

/** @param {Api.Mark} mark @returns {Api.Mark} */
export const otherMark = (mark) => (mark === "X" ? "O" : "X");

/** @param {Api.OxoView} game @param {Api.Mark} mark */
const isOnly = (game, mark) => game.yours.length === 1 && game.yours[0] === mark;

/** The seat across the table from a viewer who plays one mark. @param {Api.OxoView} game */
export const farSeat = (game) => game.seats[otherMark(game.yours[0])];

/** @param {Api.OxoView} game */
export const isByLink = (game) => game.seats.X.remote || game.seats.O.remote;

/** @param {Api.SeatView} seat */
export const nameOf = ({ name, level }) => (level ? `${name} (${level})` : name);

/** @param {Api.OxoView} game */
export function headline(game) {
  const { winner, turn, seats } = game;
  if (winner) return isOnly(game, winner) ? "You win!" : `${seats[winner].name} wins as ${winner}.`;
  if (!turn) return "A draw.";
  if (isOnly(game, turn)) return `Your turn, as ${turn}.`;
  return game.seat_is_free ? `${turn} to play.` : `${seats[turn].name} to play ${turn}.`;
}

/**
 * Why the other side is not answering, if it is not.
 * @param {Api.OxoView} game
 * @param {boolean} hasMet
 */
export function absence(game, hasMet) {
  const { name, present, remote } = farSeat(game);
  if (game.result) return "";
  if (game.seat_is_free) {
    return remote ? "Waiting for someone to open the link." : "Nobody is in the other seat.";
  }
  if (present) return "";
  return hasMet ? `${name} has dropped out. The game waits for them.` : `Waiting for ${name}.`;
}

/** The button that gives a game up, and its question. @param {Api.OxoView} game */
export function givingUp({ would_drop, seat_is_free, seats, acting }) {
  const [loser, winner] = [seats[acting], seats[otherMark(acting)]];
  if (would_drop) {
    const text = seat_is_free
      ? "Nobody is in the other seat, so it will not count. Its link stops working."
      : `${winner.name} has not seen this game, so it will not count.`;
    return { label: "Drop the game", title: "Drop this game?", text, yes: "Drop it" };
  }
  const text = `${loser.name} (${acting}) gives up, and ${nameOf(winner)} wins.`;
  const label = `Resign as ${loser.name}`;
  return { label, title: `${label}?`, text, yes: "Resign" };
}
