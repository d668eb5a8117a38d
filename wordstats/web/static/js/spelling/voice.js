// Saying a word with a voice that is on the device. Any other would send it over the internet.

import { sleep } from "../lib/timing.js";

const SLOWLY = 0.8;
const PATIENCE_MS = 1500;

/** @typedef {Pick<SpeechSynthesisVoice, "lang" | "localService" | "default">} Voice */

/** @param {string} tag Such as en-GB, or Android's en_GB. */
const tidy = (tag) => tag.toLowerCase().replace("_", "-");

/**
 * The local voice of that language, in the reader's own accent if there is one.
 * @template {Voice} V
 * @param {V[]} voices @param {string} language @param {readonly string[]} preferred
 * @returns {V | null}
 */
export function bestVoice(voices, language, preferred) {
  const fitting = voices.filter(
    (voice) => voice.localService && tidy(voice.lang).split("-")[0] === language,
  );
  const accent = preferred.map(tidy).find((tag) => fitting.some(({ lang }) => tidy(lang) === tag));
  const closest = accent ? fitting.filter(({ lang }) => tidy(lang) === accent) : fitting;
  return closest.find((voice) => voice.default) ?? closest[0] ?? null;
}

/** Some browsers find their voices only after the page has opened, and first report none. */
export async function voicesFound() {
  const speech = globalThis.speechSynthesis;
  if (!speech || speech.getVoices().length) return;
  const found = new Promise((resolve) =>
    speech.addEventListener?.("voiceschanged", () => speech.getVoices().length && resolve(null)),
  );
  await Promise.race([found, sleep(PATIENCE_MS)]);
}

/**
 * `onChange` hears when the device's voices change.
 * @param {string} language @param {AbortSignal} signal @param {() => void} onChange
 */
export function speaker(language, signal, onChange) {
  const speech = globalThis.speechSynthesis;
  const voice = () => bestVoice(speech?.getVoices() ?? [], language, navigator.languages);
  speech?.addEventListener?.("voiceschanged", onChange, { signal });
  signal.addEventListener("abort", () => speech?.cancel());
  return {
    canSpeak: () => voice() !== null,
    /** @param {string} word */
    say(word) {
      const chosen = voice();
      if (!speech || !chosen) return;
      const utterance = new SpeechSynthesisUtterance(word);
      Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: SLOWLY });
      speech.cancel();
      speech.speak(utterance);
    },
  };
}
