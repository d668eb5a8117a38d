// How long the pages wait for a player's hands and eyes, in ms.

const USUAL = {
  doubleTap: 400, // A second press within this is a slip of the finger.
  strayInput: 1200, // Input this soon after a game was meant for the game.
  reading: 600, // A tap this soon was meant for whatever was there before.
  longestPoll: Infinity, // Each page chooses its own interval.
};

/** @typedef {{ wordstatsDelays?: Partial<typeof USUAL> }} Overrides */

/** A test gives its own in the global `wordstatsDelays`. @param {keyof typeof USUAL} name */
export function delay(name) {
  return /** @type {Overrides} */ (globalThis).wordstatsDelays?.[name] ?? USUAL[name];
}
