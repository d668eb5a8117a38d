// How typed text becomes tiles, and tiles capitals. It must agree with wordstats/rules/alphabet.py.

/** For a board that only shows the rules. @type {Api.Alphabet} */
export const A_TO_Z = {
  language: null,
  letters: "abcdefghijklmnopqrstuvwxyz",
  vowels: "aeiou",
  vowel_share: 20,
  has_qu: true,
  folds: "",
  capitals: "",
};
const LAST_ACCENT = "\u0345";

/** From "œ>oe æ>ae". @param {string} text @returns {[string, string][]} */
const pairs = (text) => [...text.matchAll(/(\S)>(\S+)/gu)].map(([, from, to]) => [from, to]);

/** @param {string} text @param {[string, string][]} changes */
function translated(text, changes) {
  const table = new Map(changes);
  return [...text].map((character) => table.get(character) ?? character).join("");
}

/**
 * JavaScript cannot ask for a combining class, but normalising sorts every accent before this one.
 * @param {string} part
 */
const isAccent = (part) => (LAST_ACCENT + part).normalize("NFD").startsWith(part);

/** By way of capitals, ß becomes ss. A dotless i is no form of i. @param {string} part */
const caseless = (part) => (part === "ı" ? part : part.toUpperCase().toLowerCase());

/** @param {string} letter @param {Map<string, string>} folds */
function plain(letter, folds) {
  const parts = [...letter.normalize("NFKD")].flatMap((part) => [...caseless(part)]);
  return parts.map((part) => (isAccent(part) ? "" : (folds.get(part) ?? part))).join("");
}

/** @param {string} text @param {Api.Alphabet} alphabet */
function lower(text, { capitals }) {
  /** @type {[string, string][]} */
  const toSmall = pairs(capitals).map(([small, capital]) => [capital, small]);
  return translated(text.normalize("NFC"), toSmall).toLowerCase();
}

/** @param {string} text @param {Api.Alphabet} alphabet */
export const upper = (text, { capitals }) => translated(text, pairs(capitals)).toUpperCase();

/**
 * Text as it is played: lower case, and with no accents but the alphabet's own.
 * @param {string} text @param {Api.Alphabet} alphabet
 */
export function fold(text, alphabet) {
  const folds = new Map(pairs(alphabet.folds));
  /** @param {string} letter */
  const folded = (letter) =>
    alphabet.letters.includes(letter) ? letter : (folds.get(letter) ?? plain(letter, folds));
  return [...lower(text, alphabet)].map(folded).join("");
}

/** @param {string} letter @param {Api.Alphabet} alphabet */
export const tileFor = (letter, { has_qu }) => (letter === "q" && has_qu ? "qu" : letter);

/**
 * The tiles that spell a folded word. Where Q comes as Qu, no board has a "q" that is left.
 * @param {string} word @param {Api.Alphabet} alphabet @returns {string[]}
 */
export const tilesOf = (word, { has_qu }) => word.match(has_qu ? /qu|./gsu : /./gsu) ?? [];

/** A tile as it is printed: "A" or "Qu". @param {string} tile @param {Api.Alphabet} alphabet */
export function face(tile, alphabet) {
  const [first = "", ...rest] = tile;
  return upper(first, alphabet) + rest.join("");
}
