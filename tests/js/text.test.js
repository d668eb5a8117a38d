import assert from "node:assert/strict";
import { test } from "node:test";
import { capitalised, counted, listed, terms } from "../../wordstats/web/static/js/lib/text.js";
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

test("a game's terms name any dictionary but the usual one", () => {
  const usual = { size: 4, minutes: 1, min_length: 3, dictionary: "english" };
  assert.equal(terms(usual), "4×4 · 1 minute · words of 3 letters or more");
  assert.match(terms({ ...usual, minutes: null, dictionary: "none" }), /untimed.* · on trust$/);
  assert.match(terms({ ...usual, dictionary: "week" }), / · week$/);
});

test("a chart's axis ends at a round number that holds every value", () => {
  assert.deepEqual([0, 7, 10, 11, 101, 950].map(roundUp), [0, 7, 10, 20, 200, 1000]);
});
