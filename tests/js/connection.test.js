import assert from "node:assert/strict";
import { test } from "node:test";
import { recall, remember } from "../../wordstats/web/static/js/lib/memory.js";
import { Connection, sendUnsentWords } from "../../wordstats/web/static/js/word-game/connection.js";
import { openPage, pending, serve, useStorage } from "./page.js";

/** Opens a game's connection. `settled` waits for every word sent so far. */
function connect(id) {
  const heard = [];
  const connection = Connection.to(id);
  connection.listener = {
    onReply: ({ word }, wasResent) => heard.push(`${word} ${wasResent ? "resent" : "answered"}`),
    onDelay: (word) => heard.push(`${word} delayed`),
    onLost: (word) => heard.push(`${word} lost`),
    onHeld: (word) => heard.push(`${word} held`),
  };
  return { connection, heard, settled: () => connection.quit() };
}

test("words are kept, and stay in order, through a lost connection", async (t) => {
  openPage(t);
  useStorage();
  const requests = serve(t, "offline", [200, { word: "cat" }], [200, { word: "dog" }], [200, {}]);
  const { connection, heard, settled } = connect(1);
  connection.play("cat");
  connection.play("dog");
  assert.deepEqual(connection.unsent, ["cat", "dog"]);
  await settled();
  assert.deepEqual(
    requests.map(({ body }) => body?.word),
    ["cat", "cat", "dog", undefined],
  );
  assert.deepEqual(heard, ["cat delayed", "cat resent", "dog answered"]);
  assert.deepEqual(connection.unsent, []);
});

test("behind a slow word, the next words and a pause go to the server at once", async (t) => {
  openPage(t);
  useStorage();
  const [unlocked, sent] = [pending(), []];
  let now = 0;
  t.mock.method(performance, "now", () => now);
  t.mock.method(globalThis, "fetch", async (url, { body }) => {
    sent.push(body ? JSON.parse(body).word : url);
    await unlocked.promise;
    return Response.json(body ? JSON.parse(body) : {});
  });
  const { connection, heard } = connect(7);
  connection.play("cat");
  await new Promise(setImmediate);
  now += 1000;
  const words = ["cat", "dog", "eel", "fox", "gnu"];
  for (const word of words.slice(1)) connection.play(word);
  const pausing = connection.pause();
  assert.deepEqual(sent, ["cat", "dog", "eel", "fox", "/api/games/7/pause"]);
  unlocked.resolve();
  await pausing;
  assert.deepEqual(sent.slice(5), ["gnu"]);
  assert.deepEqual(
    heard,
    words.map((word) => `${word} answered`),
  );
});

test("words left by a reload are sent, and one that is refused is not tried again", async (t) => {
  openPage(t);
  useStorage().set("unsent/2", '["zzz", "cat"]');
  serve(t, [200, { word: "zzz" }], [400, {}]);
  const { connection, heard } = connect(2);
  await sendUnsentWords(2);
  assert.deepEqual(heard, ["zzz resent", "cat lost"]);
  assert.deepEqual(connection.unsent, []);
});

test("a word that a pause overtook is kept until play goes on", async (t) => {
  openPage(t);
  useStorage();
  serve(t, [409, {}], [200, { word: "cat" }], [200, { word: "dog" }]);
  const { connection, heard } = connect(4);
  connection.play("cat");
  connection.play("dog");
  await connection.sendWords();
  assert.deepEqual(connection.unsent, ["cat", "dog"]);
  await connection.sendWords();
  assert.deepEqual(heard, ["cat held", "cat answered", "dog answered"]);
});

test("a pause is tried until it is answered, unless the player resumes first", async (t) => {
  openPage(t);
  useStorage();
  const requests = serve(t, "offline", [200, { state: "paused" }], [200, { state: "running" }]);
  const { connection } = connect(5);
  assert.deepEqual(await connection.pause(), { state: "paused" });
  const withdrawn = connection.pause();
  assert.ok(connection.isPausing);
  await connection.resume();
  assert.equal(await withdrawn, null);
  assert.deepEqual(
    requests.map(({ url }) => url.split("/").at(-1)),
    ["pause", "pause", "resume"],
  );
});

test("a page that is being frozen pauses ahead of its words, with keepalive", async (t) => {
  openPage(t);
  useStorage();
  const requests = serve(t, [200, { state: "paused" }], [409, {}]);
  const { connection } = connect(6);
  connection.play("cat");
  const pausing = connection.pause({ atOnce: true });
  assert.equal(requests[0].url, "/api/games/6/pause");
  assert.equal(fetch.mock.calls[0].arguments[1].keepalive, true);
  await pausing;
  assert.deepEqual(connection.unsent, ["cat"]);
});

test("a tab with its storage switched off still remembers", () => {
  delete globalThis.sessionStorage;
  assert.equal(recall("unsent/3"), null);
  remember("unsent/3", ["cat"]);
  assert.deepEqual(recall("unsent/3"), ["cat"]);
});
