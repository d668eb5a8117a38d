// Where tiles lie on a square board. A place is a tile's number, counted row by row.

/** @typedef {{ tiles: string[], size: number }} Grid */
/** @typedef {{ x: number, y: number }} Position Measured in tiles, from the top left corner. */

// A drag takes a tile only this near its centre, so a diagonal can pass between two others.
const REACH = 0.4;
// A quick swipe reports few positions, so the line between them is followed in steps.
const STRIDE = 0.15;

/** @param {number} size @param {number} place @returns {Api.Cell} */
export const cellOf = (size, place) => [Math.floor(place / size), place % size];

/** @param {number} size @param {number} one @param {number} other */
export function touches(size, one, other) {
  const [[row, column], [otherRow, otherColumn]] = [cellOf(size, one), cellOf(size, other)];
  return Math.max(Math.abs(row - otherRow), Math.abs(column - otherColumn)) === 1;
}

/**
 * The rows after some quarter turns clockwise.
 * @param {Api.Rows} rows @param {number} quarters @returns {Api.Rows}
 */
export function turned(rows, quarters) {
  if (quarters % 4 === 0) return rows;
  const once = rows.map((_, column) => rows.map((row) => row[column]).reverse());
  return turned(once, quarters - 1);
}

/**
 * The tile under a position, if its centre is within reach.
 * @param {number} size @param {Position} position
 */
export function placeAt(size, { x, y }, reach = Infinity) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const isInside = Math.min(column, row) >= 0 && Math.max(column, row) < size;
  const isNear = Math.hypot(x - column - 0.5, y - row - 0.5) <= reach;
  return isInside && isNear ? row * size + column : null;
}

/**
 * The tiles that a drag in a straight line takes, in order.
 * @param {number} size @param {Position} from @param {Position} to
 */
export function placesCrossed(size, from, to) {
  const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
  const places = Array.from({ length: strides }, (_, stride) => {
    const share = (stride + 1) / strides;
    const position = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    return placeAt(size, position, REACH);
  });
  return [...new Set(places)].filter((place) => place !== null);
}

/**
 * Where a tile of the board as it was dealt lies, after some quarter turns clockwise.
 * @param {number} size @param {number} place @param {number} quarters @returns {number}
 */
export function turnedPlace(size, place, quarters) {
  if (quarters % 4 === 0) return place;
  const [row, column] = cellOf(size, place);
  return turnedPlace(size, column * size + (size - 1 - row), quarters - 1);
}
