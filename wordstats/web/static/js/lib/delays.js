// How long the pages wait. A test overrides any of these in the global `wordstatsDelays`.

const USUAL = {
  doubleTapMs: 400, // A second press within this is a slip of the finger.
  strayInputMs: 1200, // Input this soon after a game was meant for the game.
  readingMs: 600, // A tap this soon was meant for whatever was there before.
  pollFactor: 1, // Multiplies the interval of every poll.
};

/** @typedef {{ wordstatsDelays?: Partial<typeof USUAL> }} Overrides */

/** @param {keyof typeof USUAL} name */
export function delay(name) {
  return /** @type {Overrides} */ (globalThis).wordstatsDelays?.[name] ?? USUAL[name];
}
