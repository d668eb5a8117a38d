import assert from "node:assert/strict";
import { test } from "node:test";
import { recall, remember } from "../../wordstats/web/static/js/lib/memory.js";
import { Connection, unknownWords } from "../../wordstats/web/static/js/word-game/connection.js";
import { openPage, serve, useStorage } from "./page.js";

/** Opens a game's connection. `settled` waits for every word sent so far. */
function connect(id) {
  const heard = [];
  const connection = Connection.open(id, {
    onReply: ({ word }, wasResent) => heard.push(`${word} ${wasResent ? "resent" : "answered"}`),
    onDelay: (word) => heard.push(`${word} delayed`),
    onLost: (word) => heard.push(`${word} lost`),
  });
  return { connection, heard, settled: () => connection.move("pause") };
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

test("words left by a reload are sent, and one that is refused is not tried again", async (t) => {
  openPage(t);
  useStorage().set("unsent/2", '["zzz", "cat"]');
  serve(t, [200, { word: "zzz", reason: "not_in_dictionary" }], [423, {}], [200, {}]);
  const { connection, heard, settled } = connect(2);
  await settled();
  assert.deepEqual(heard, ["zzz resent", "cat lost"]);
  assert.deepEqual(connection.unsent, []);
  assert.deepEqual(unknownWords(2), ["zzz"]);
});

test("a tab with its storage switched off still remembers", () => {
  delete globalThis.sessionStorage;
  assert.equal(recall("unsent/3"), null);
  remember("unsent/3", ["cat"]);
  assert.deepEqual(recall("unsent/3"), ["cat"]);
});
