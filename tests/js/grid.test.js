import assert from "node:assert/strict";
import { test } from "node:test";
import {
  placeAt,
  placesCrossed,
  touches,
  turned,
  turnedPlace,
} from "../../wordstats/web/static/js/word-game/grid.js";

const centre = (column, row) => ({ x: column + 0.5, y: row + 0.5 });
const rowsOf = (text) => text.split("/").map((row) => [...row]);

test("a tile touches those around it, but not itself nor across the edge", () => {
  const around = (place) => [...Array(16).keys()].filter((other) => touches(4, place, other));
  assert.deepEqual(around(5), [0, 1, 2, 4, 6, 8, 9, 10]);
  assert.deepEqual(around(3), [2, 6, 7]);
});

test("a board turns clockwise, and four turns bring it back", () => {
  const rows = rowsOf("abc/def/ghi");
  assert.deepEqual(turned(rows, 1), rowsOf("gda/heb/ifc"));
  assert.deepEqual(turned(rows, 6), rowsOf("ihg/fed/cba"));
  assert.deepEqual(turned(rows, 4), rowsOf("abc/def/ghi"));
});

test("a press takes a tile right up to its corner, and none outside the board", () => {
  assert.equal(placeAt(4, { x: 2.99, y: 1.01 }), 6);
  for (const [x, y] of [
    [-0.1, 1],
    [1, -0.1],
    [4, 1],
    [1, 4],
  ])
    assert.equal(placeAt(4, { x, y }), null);
});

test("a quick swipe takes every tile on its way, once", () => {
  assert.deepEqual(placesCrossed(4, centre(3, 1), centre(0, 1)), [7, 6, 5, 4]);
});

test("a diagonal drag that strays over a corner does not take that tile", () => {
  assert.deepEqual(placesCrossed(4, { x: 0.75, y: 0.5 }, { x: 1.75, y: 1.5 }), [0, 5]);
});

test("a drag between the rows, off the board or of no length takes nothing", () => {
  assert.deepEqual(placesCrossed(4, { x: 0, y: 1 }, { x: 4, y: 1 }), []);
  assert.deepEqual(placesCrossed(4, centre(4, 0), centre(6, 0)), []);
  assert.deepEqual(placesCrossed(4, centre(1, 1), centre(1, 1)), []);
});

test("a place follows its tile through every turn", () => {
  const rows = rowsOf("abcd/efgh/ijkl/mnop");
  for (let quarters = 0; quarters <= 5; quarters++) {
    const tiles = turned(rows, quarters).flat();
    const followed = tiles.map((_, place) => tiles[turnedPlace(4, place, quarters)]);
    assert.deepEqual(followed, rows.flat());
  }
});
