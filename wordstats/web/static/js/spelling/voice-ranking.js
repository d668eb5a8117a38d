// Which of a device's voices should say a list's words.

/**
 * @typedef {Pick<SpeechSynthesisVoice, "lang" | "localService" | "default" | "name" | "voiceURI">} Voice
 */

// Apple's. Their names may be translated, but their URIs are not.
const NOVELTY =
  /(^|\.)(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|(pipe )?organ|princess|superstar|trinoids|whisper|wobble|zarvox)( \(|$)/i;
// These can be understood, but are hard to spell from. A "+" marks a variant of eSpeak's.
const ROBOTIC =
  /eloquence|\+|(^|\.)(eddy|flo|fred|grandma|grandpa|junior|kathy|ralph|reed|rocko|sandy|shelley)( \(|$)/i;
const CLEARER = /premium|enhanced|natural/i;

/** @param {RegExp} pattern @param {Voice} voice */
const is = (pattern, { name, voiceURI }) => pattern.test(name) || pattern.test(voiceURI);

/** @param {string} tag Such as en-GB, Android's en_GB, or eng-US-f000 in Firefox there. */
function localeOf(tag) {
  const [code, ...rest] = tag.split(/[-_]/);
  const region = rest.find((part) => /^[a-z]{2}$/i.test(part))?.toUpperCase();
  try {
    const { language } = new Intl.Locale(code);
    return { language: language === "no" || language === "nn" ? "nb" : language, region };
  } catch {
    return { language: "", region };
  }
}

/**
 * The local voices of that language, the best first. Any other would send words over the internet.
 * @template {Voice} V
 * @param {V[]} voices @param {string} code @param {readonly string[]} preferred The reader's own.
 */
export function rankedVoices(voices, code, preferred) {
  const { language } = localeOf(code);
  const accents = preferred.map(localeOf).filter((one) => one.language === language && one.region);
  /** @param {V} voice */
  function faults(voice) {
    const accent = accents.findIndex(({ region }) => region === localeOf(voice.lang).region);
    const foreignness = accent < 0 ? accents.length : accent;
    return [
      is(NOVELTY, voice),
      is(ROBOTIC, voice),
      foreignness,
      !voice.default,
      !is(CLEARER, voice),
    ];
  }
  return voices
    .filter((voice) => voice.localService && localeOf(voice.lang).language === language)
    .map((voice) => ({ voice, faults: faults(voice).map(Number) }))
    .sort((a, b) => a.faults.map((fault, at) => fault - b.faults[at]).find(Boolean) ?? 0)
    .map(({ voice }) => voice);
}

/** Two voices may have one name, or one URI. @param {Voice} voice */
export const keyOf = ({ voiceURI, name, lang }) => `${voiceURI} ${name} ${lang}`;

/**
 * A novelty voice speaks only if it was chosen.
 * @template {Voice} V
 * @param {V[]} ranked @param {string | null} [chosen] Its `keyOf`.
 */
export function voiceToUse(ranked, chosen) {
  const own = ranked.find((voice) => keyOf(voice) === chosen);
  return own ?? ranked.find((voice) => !is(NOVELTY, voice)) ?? null;
}
