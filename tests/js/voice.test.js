import assert from "node:assert/strict";
import { test } from "node:test";
import { bestVoice } from "../../wordstats/web/static/js/spelling/voice.js";

const voice = (lang, localService = true) => ({ lang, localService, default: false });

test("only a voice on the device, of the list's language, is used", () => {
  assert.equal(bestVoice([voice("fr-FR", false), voice("en-GB"), voice("fry")], "fr", []), null);
});

test("the reader's own accent is preferred", () => {
  const voices = [voice("en-US"), voice("en_GB")];
  assert.equal(bestVoice(voices, "en", ["cy", "en-GB"]), voices[1]);
  assert.equal(bestVoice(voices, "en", ["de"]), voices[0]);
});
