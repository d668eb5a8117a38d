import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  persist,
  queryString,
  whenTurnedAway,
} from "../../wordstats/web/static/js/lib/api.js";
import { recall, remember } from "../../wordstats/web/static/js/lib/memory.js";
import { actAs } from "../../wordstats/web/static/js/lib/player.js";
import { openPage, serve, useStorage } from "./page.js";

test("a query leaves out what is empty, and escapes the rest", () => {
  assert.equal(
    queryString({ search: "a&b é", size: "", since: null, page: 2 }),
    "?search=a%26b+%C3%A9&page=2",
  );
  assert.equal(queryString({ size: undefined }), "");
});

test("a request carries its query or its body, and a reply may be empty", async (t) => {
  openPage(t);
  const requests = serve(t, [200, { word: "cat" }], [204]);
  assert.deepEqual(await api.get("/define", { word: "cat" }), { word: "cat" });
  assert.equal(await api.put("/me", { name: "ann" }), null);
  assert.deepEqual(requests, [
    { method: "GET", url: "/api/define?word=cat", body: undefined },
    { method: "PUT", url: "/api/me", body: { name: "ann" } },
  ]);
});

test("a refusal has the server's words, or plain ones if it sent none", async (t) => {
  openPage(t);
  serve(t, [409, { detail: "Too late." }], [500, "Internal Server Error"]);
  await assert.rejects(api.get("/me"), { status: 409, message: "Too late." });
  await assert.rejects(api.get("/me"), { status: 500, message: "The server could not do that." });
});

test("only being shut out, or losing its player, ends a page", async (t) => {
  openPage(t);
  const ended = [];
  whenTurnedAway(({ message }) => ended.push(message));
  const refusals = [
    [401, { detail: "Shut out." }],
    [403, { detail: "Not yours." }],
    [403, { detail: "Ask.", remedy: { step: "ask_to_be_let_in" } }],
    [403, { detail: "Gone.", remedy: { step: "choose_player" } }],
  ];
  serve(t, ...refusals);
  for (const [status] of refusals) await assert.rejects(api.get("/me"), { status });
  assert.deepEqual(ended, ["Shut out.", "Gone."]);
});

test("what a tab keeps for one player is not handed to another", (t) => {
  t.after(() => actAs(null));
  useStorage();
  actAs(1);
  remember("unsent/7", ["cat"]);
  actAs(2);
  assert.equal(recall("unsent/7"), null);
  actAs(1);
  assert.deepEqual(recall("unsent/7"), ["cat"]);
});

test("a lost connection shows until the server answers again", async (t) => {
  const { connection } = openPage(t);
  serve(t, "offline", [200, {}]);
  await assert.rejects(api.get("/me"), { isPassing: true });
  assert.match(connection.textContent, /No connection/);
  await api.get("/me");
  assert.equal(connection.textContent, "");
});

test("persisting rides out a lost connection and a busy server", async (t) => {
  const { notice } = openPage(t);
  serve(t, "offline", [503, {}], [429, { detail: "Slow down." }], [200, {}]);
  assert.equal(await persist((attempt) => api.get("/me").then(() => attempt)), 4);
  assert.equal(notice.textContent, "Slow down.");
});

test("persisting gives up at a refusal, at a bug, and when the player has left", async (t) => {
  openPage(t);
  const requests = serve(t, [409, {}], "offline");
  await assert.rejects(
    persist(() => api.get("/me")),
    { status: 409 },
  );
  await assert.rejects(
    persist(() => JSON.parse("{")),
    SyntaxError,
  );
  await assert.rejects(
    persist(() => api.get("/me"), AbortSignal.abort()),
    { status: 0 },
  );
  assert.equal(requests.length, 2);
});
