// How typed text becomes tiles. It must agree with wordstats/rules/letters.py.

/**
 * Letters that Unicode does not take apart into a base and an accent.
 * @type {Record<string, string | undefined>}
 */
const SPELLED_OUT = { œ: "oe", æ: "ae", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th" };
const LAST_ACCENT = "\u0345";

/**
 * JavaScript cannot ask for a combining class, but normalising sorts every accent before this one.
 * @param {string} part
 */
const isAccent = (part) => (LAST_ACCENT + part).normalize("NFD").startsWith(part);

/** By way of capitals, ß becomes ss and a dotless i gets its dot. @param {string} part */
const caseless = (part) => part.toUpperCase().toLowerCase();

/** @param {string} letter */
function plain(letter) {
  const parts = [...letter.normalize("NFKD")].flatMap((part) => [...caseless(part)]);
  return parts.map((part) => (isAccent(part) ? "" : (SPELLED_OUT[part] ?? part))).join("");
}

/**
 * Text as it is played: lower case, and with no accents but those of `ownLetters`.
 * @param {string} text
 */
export function fold(text, ownLetters = "") {
  const letters = [...text.normalize("NFC").toLowerCase()];
  return letters.map((letter) => (ownLetters.includes(letter) ? letter : plain(letter))).join("");
}

/**
 * The tiles that spell a folded word. A Q with no U comes out as "q", which no board has.
 * @param {string} word @returns {string[]}
 */
export const tilesOf = (word) => word.match(/qu|./gsu) ?? [];
