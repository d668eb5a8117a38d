import assert from "node:assert/strict";
import { test } from "node:test";
import { bestFit, GAP_EM, ROW_EM } from "../../wordstats/web/static/js/match/fitting.js";

const BOX = { width: 900, height: 560 };
const TYPE = { smallest: 22, largest: 48 };

test("a few short names get the largest type, in one column", () => {
  assert.deepEqual(bestFit({ count: 3, widestEm: 4 }, BOX, TYPE), { columns: 1, size: 48 });
});

test("a class of short names is spread over columns, and stays whole", () => {
  assert.deepEqual(bestFit({ count: 40, widestEm: 4 }, BOX, TYPE), { columns: 4, size: 46 });
});

test("long names are cut short, in the fewest columns, before the type gets too small", () => {
  assert.deepEqual(bestFit({ count: 40, widestEm: 30 }, BOX, TYPE), { columns: 2, size: 22 });
});

test("no list is taller than its box, and only the smallest type cuts a name", () => {
  for (let count = 1; count <= 40; count++) {
    for (const widestEm of [2, 7, 15, 40]) {
      for (const height of [120, 300, 560]) {
        const { columns, size } = bestFit({ count, widestEm }, { ...BOX, height }, TYPE);
        const width = size * (columns * widestEm + (columns - 1) * GAP_EM);
        assert.ok(size > 0 && Math.ceil(count / columns) * ROW_EM * size <= height + 1e-6);
        assert.ok(width <= BOX.width || size <= TYPE.smallest);
      }
    }
  }
});
