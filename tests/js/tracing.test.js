import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { A_TO_Z } from "../../wordstats/web/static/js/word-game/letters.js";
import { afterDrag, afterTap, trace } from "../../wordstats/web/static/js/word-game/tracing.js";

// test_shared_cases.py holds the server to these too, and both to the cases that need an alphabet.
const cases = JSON.parse(readFileSync(new URL("cases.json", import.meta.url), "utf8"));

function gridOf(board) {
  const rows = board.split("/");
  return { size: rows.length, tiles: [...rows.join("")].map((tile) => tile.replace("q", "qu")) };
}

for (const { name, board, path, place, after } of cases.tap) {
  test(`tapping: ${name}`, () => assert.deepEqual(afterTap(gridOf(board), path, place), after));
}

test("a board with too many paths to try is left for the server to judge", () => {
  const grid = gridOf("aaaaa/aaaaa/aaaaa/aaaaa/aaaaa");
  assert.equal(trace(grid, `${"a".repeat(20)}b`, A_TO_Z).isBroken, false);
});

test("a drag steps on to a neighbour or back one tile, and ignores the rest", () => {
  const grid = gridOf("abc/def/ghi");
  assert.deepEqual(afterDrag(grid, [0, 1, 4], 8), [0, 1, 4, 8]);
  assert.deepEqual(afterDrag(grid, [0, 1, 4], 1), [0, 1]);
  assert.deepEqual(afterDrag(grid, [0, 1, 4], 0), [0, 1, 4]);
  assert.deepEqual(afterDrag(grid, [0], 2), [0]);
  assert.deepEqual(afterDrag(grid, [], 2), []);
});
