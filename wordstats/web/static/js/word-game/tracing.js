// Which tiles to light for typed letters. Whether a word counts is for the server to say.

const MAX_STEPS = 20_000; // A board of one letter has more paths than could ever be tried.
const SPELLED_OUT = { ß: "ss", œ: "oe", æ: "ae", ø: "o" };

/** Lower case, and with no accents but those that the tiles have. */
function fold(text, tiles) {
  const plain = (letter) => SPELLED_OUT[letter] ?? letter.normalize("NFD").replace(/\p{M}/gu, "");
  const letters = [...text.normalize("NFC").toLowerCase()];
  return letters.map((letter) => (tiles.includes(letter) ? letter : plain(letter))).join("");
}

/** The path that spells the most of `typed`, and whether any letters are left over. */
export function trace(board, typed) {
  const word = fold(typed, board.tiles);
  let best = { path: [], length: 0 };
  let steps = 0;

  function extend(path, length) {
    if (length > best.length) best = { path, length };
    if (length >= word.length || ++steps > MAX_STEPS) return true;
    return board.tiles.some((tile, place) => {
      const fits = tile.startsWith(word.slice(length, length + tile.length)); // Q lights Qu.
      if (!fits || path.includes(place)) return false;
      if (path.length && !board.touches(path.at(-1), place)) return false;
      return extend([...path, place], length + tile.length);
    });
  }

  extend([], 0);
  return { path: best.path, isBroken: best.length < word.length && steps <= MAX_STEPS };
}
