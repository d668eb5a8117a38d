import assert from "node:assert/strict";
import { test } from "node:test";
import {
  keyOf,
  rankedVoices,
  voiceToUse,
} from "../../wordstats/web/static/js/spelling/voice-ranking.js";

const voice = (lang, more = {}) => ({
  lang,
  name: lang,
  voiceURI: "",
  localService: true,
  default: false,
  ...more,
});
const best = (voices, language, preferred = [], chosen = null) =>
  voiceToUse(rankedVoices(voices, language, preferred), chosen);

test("only a voice on the device, of the list's language, is used", () => {
  const voices = [voice("fr-FR", { localService: false }), voice("en-GB"), voice("fry"), voice("")];
  assert.equal(best(voices, "fr"), null);
});

test("the reader's own accent is preferred", () => {
  const voices = [voice("en-US"), voice("en_GB")];
  assert.equal(best(voices, "en", ["cy", "en-GB"]), voices[1]);
  assert.equal(best(voices, "en", ["de"]), voices[0]);
});

test("three-letter codes are understood", () => {
  const voices = [
    voice("eng-GBR-default"),
    voice("eng-US-f000"),
    voice("deu-DE-f00"),
    voice("nob-NO"),
  ];
  assert.equal(best(voices, "en", ["en-US"]), voices[1]);
  assert.equal(best(voices, "de"), voices[2]);
  assert.equal(best(voices, "no"), voices[3]);
});

test("a novelty voice speaks only if it is chosen", () => {
  const safari = (lang, name, voiceURI) => voice(lang, { name, voiceURI, default: true });
  const voices = [
    safari("en-US", "Bulles", "com.apple.speech.synthesis.voice.Bubbles"),
    safari("en-US", "Bad News", "Bad News"),
    safari("en-US", "Eddy", "com.apple.eloquence.en-US.Eddy"),
    safari("en-GB", "Daniel", "com.apple.voice.compact.en-GB.Daniel"),
  ];
  assert.equal(best(voices, "en", ["en-US"]), voices[3]);
  assert.equal(best(voices.slice(0, 2), "en"), null);
  assert.equal(best(voices, "en", [], keyOf(voices[1])), voices[1]);
  assert.equal(best(voices, "en", [], "one that has gone"), voices[3]);
});
