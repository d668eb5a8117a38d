// Which tiles to light. It must agree with wordstats/rules/tracing.py; whether a word counts is
// for the server to say.

/** @import { Grid } from "./grid.js" */
import { touches } from "./grid.js";
import { fold, tilesOf } from "./letters.js";

const MAX_STEPS = 20_000; // A board of one letter has more paths than could ever be tried.

/** @param {Grid} grid @param {number[]} path @param {number} place */
function canFollow({ size }, path, place) {
  const last = path.at(-1);
  return last === undefined || (touches(size, last, place) && !path.includes(place));
}

/**
 * The path that spells the most of `typed`, and whether any letters are left over.
 * @param {Grid} grid @param {string} typed @param {Api.Alphabet} alphabet
 */
export function trace(grid, typed, alphabet) {
  const tiles = tilesOf(fold(typed, alphabet), alphabet);
  // It lights Qu, but nothing can come after it.
  const bareQ = alphabet.has_qu ? tiles.indexOf("q") : -1;
  const wanted = bareQ < 0 ? tiles : [...tiles.slice(0, bareQ), "qu"];
  /** @type {number[]} */
  let best = [];
  let steps = 0;

  /** @param {number[]} path @returns {boolean} Whether the search is over. */
  function extend(path) {
    if (path.length > best.length) best = path;
    if (path.length === wanted.length || ++steps > MAX_STEPS) return true;
    return grid.tiles.some(
      (tile, place) =>
        tile === wanted[path.length] && canFollow(grid, path, place) && extend([...path, place]),
    );
  }

  extend([]);
  return { path: best, isBroken: best.length < tiles.length && steps <= MAX_STEPS };
}

/**
 * A lit tile goes back to there, a neighbour adds to the word, and any other starts afresh.
 * @param {Grid} grid @param {number[]} path @param {number} place
 */
export function afterTap(grid, path, place) {
  if (path.includes(place)) return path.slice(0, path.indexOf(place) + 1);
  return canFollow(grid, path, place) ? [...path, place] : [place];
}

/**
 * A drag may step back one tile or on to a neighbour. Anything else gives the same path.
 * @param {Grid} grid @param {number[]} path @param {number} place
 */
export function afterDrag(grid, path, place) {
  if (place === path.at(-2)) return path.slice(0, -1);
  return path.length && canFollow(grid, path, place) ? [...path, place] : path;
}
