// How large a list of names can be drawn in a box. Lengths are in pixels unless they say em.

const MAX_COLUMNS = 5;
export const ROW_EM = 1.2;
export const GAP_EM = 0.6;

/**
 * The largest type that shows every row whole. If that is below `smallest`, rows are cut short
 * instead, by as little as can be. Only a box too low for them all gets smaller type than that.
 * @param {{ count: number, widestEm: number }} rows
 * @param {{ width: number, height: number }} box
 * @param {{ smallest: number, largest: number }} type
 */
export function bestFit({ count, widestEm }, { width, height }, { smallest, largest }) {
  let best = { columns: 1, size: 0 };
  for (let columns = 1; columns <= MAX_COLUMNS; columns++) {
    const tallest = height / (Math.ceil(count / columns) * ROW_EM);
    const whole = width / (columns * widestEm + (columns - 1) * GAP_EM);
    const size = Math.floor(Math.min(largest, tallest, Math.max(whole, smallest)));
    if (size > best.size) best = { columns, size };
  }
  return best;
}
