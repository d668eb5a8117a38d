import assert from "node:assert/strict";
import { test } from "node:test";
import { capitalised, counted, listed } from "../../wordstats/web/static/js/lib/text.js";
import { roundUp } from "../../wordstats/web/static/js/stats/chart.js";

test("only a count of one is singular", () => {
  assert.deepEqual(
    [0, 1, 2].map((count) => counted(count, "word")),
    ["0 words", "1 word", "2 words"],
  );
});

test("only the first letter is capitalised", () => {
  assert.deepEqual(["qu", "ñ", ""].map(capitalised), ["Qu", "Ñ", ""]);
});

test("names are listed as in a sentence", () => {
  assert.equal(listed(["Ann", "Bo", "Cy"]), "Ann, Bo and Cy");
});

test("a chart's axis ends at a round number that holds every value", () => {
  assert.deepEqual([0, 7, 10, 11, 101, 950].map(roundUp), [0, 7, 10, 20, 200, 1000]);
});
