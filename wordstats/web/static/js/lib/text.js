/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number | string} size */
export const boardSize = (size) => `${size}×${size}`;

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * @param {{ size: number, minutes: number | null, min_length: number, dictionary?: string }} game
 */
export function terms({ size, minutes, min_length, dictionary }) {
  const time = minutes ? counted(minutes, "minute") : "untimed";
  const parts = [boardSize(size), time, `words of ${min_length} letters or more`];
  if (dictionary === "none") parts.push("on trust");
  else if (dictionary && dictionary !== "english") parts.push(dictionary);
  return parts.join(" · ");
}
