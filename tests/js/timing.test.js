import assert from "node:assert/strict";
import { test } from "node:test";
import { whenChanged } from "../../wordstats/web/static/js/lib/dom.js";
import { ApiError, UNREACHABLE } from "../../wordstats/web/static/js/lib/errors.js";
import { MoveQueue, poll } from "../../wordstats/web/static/js/lib/timing.js";
import { openPage, pending } from "./page.js";

test("a move waits for the one before it, and goes on if that one fails", async () => {
  const [queue, slow, sent] = [new MoveQueue(), pending(), []];
  const first = queue.add(() => slow.promise);
  const second = queue.add(() => sent.push("second"));
  await new Promise(setImmediate);
  assert.deepEqual(sent, []);
  slow.reject(new Error("refused"));
  await assert.rejects(first, /refused/);
  await second;
  assert.deepEqual(sent, ["second"]);
});

test("a look is shown only if no move was under way or made meanwhile", async () => {
  const [queue, move, read, shown] = [new MoveQueue(), pending(), pending(), []];
  const look = (state) =>
    queue.look(
      async () => state,
      (seen) => shown.push(seen),
    );
  const overtaken = look(read.promise);
  const moved = queue.add(() => move.promise);
  await look("during the move");
  move.resolve();
  await moved;
  read.resolve("from before the move");
  await overtaken;
  await look("after the move");
  assert.deepEqual(shown, ["after the move"]);
});

test("polling asks for each wait afresh, and stops when the player leaves", async (t) => {
  const { waits } = openPage(t);
  const visit = new AbortController();
  let steps = 0;
  await poll(
    visit.signal,
    () => 100 * (steps + 1),
    () => ++steps === 2 && visit.abort(),
  );
  assert.equal(steps, 2);
  assert.deepEqual(waits, [100, 200, 300]);
});

test("polling outlasts the server's troubles, but not a refusal", async (t) => {
  const { notice } = openPage(t);
  const statuses = [UNREACHABLE, 503, 500, 404, 403];
  const step = () => Promise.reject(new ApiError(statuses[0], `Status ${statuses.shift()}`));
  await poll(new AbortController().signal, () => 1, step);
  assert.deepEqual(statuses, [403]);
  assert.equal(notice.textContent, "Status 404");
});

test("polling does not hide a bug", async (t) => {
  openPage(t);
  await assert.rejects(
    poll(
      new AbortController().signal,
      () => 1,
      () => JSON.parse("{"),
    ),
    SyntaxError,
  );
});

test("what is polled is drawn again only when it has changed", () => {
  const drawn = [];
  const draw = whenChanged(({ score }) => drawn.push(score));
  for (const score of [1, 1, 2, 1]) draw({ score });
  assert.deepEqual(drawn, [1, 2, 1]);
});
