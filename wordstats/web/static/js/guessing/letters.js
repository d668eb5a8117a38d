// The word so far, and the two ways of guessing a letter: a field and a keypad.

import { fill, h, hasMouse } from "../lib/dom.js";
import { catchTyping } from "../lib/keys.js";
import { report } from "../lib/messages.js";
import { once } from "../lib/presses.js";
import { submitButton, VERBATIM } from "../parts/controls.js";
import { rove } from "../parts/roving.js";
import { upper } from "../word-game/letters.js";

/**
 * A letter whose capital is several, such as ß, stays small, so that it fits one blank.
 * @param {string} letter @param {Api.Alphabet} alphabet
 */
function capitalOf(letter, alphabet) {
  const capital = upper(letter, alphabet);
  return capital.length === letter.length ? capital : letter;
}

export function secretView() {
  const element = h("div.secret", { role: "img" });
  /** @param {Api.GuessingView} game */
  function show({ revealed, secret, alphabet }) {
    const letters = revealed.map((letter, index) =>
      capitalOf(letter ?? secret?.[index] ?? "", alphabet),
    );
    const lang = alphabet.language;
    /** @param {string} letter @param {number} index */
    const slot = (letter, index) => h("span", { lang, class: !revealed[index] && "blank" }, letter);
    const spoken = letters.map((letter) => letter || "blank").join(", ");
    element.setAttribute("aria-label", `The word: ${spoken}`);
    element.style.setProperty("--length", String(letters.length));
    fill(element, letters.map(slot));
  }
  return { element, show };
}

/**
 * A letter is guessed as soon as it is typed, unless the keyboard is still composing it.
 * @param {AbortSignal} signal @param {(letter: string) => void} onGuess
 */
export function letterField(signal, onGuess) {
  /** @param {Event & { isComposing?: boolean }} event */
  function take(event) {
    if (event.isComposing) return;
    event.preventDefault();
    const typed = input.value.trim();
    input.value = "";
    if (typed) onGuess(typed);
  }
  const input = h("input", {
    ...VERBATIM,
    "aria-label": "Guess a letter",
    placeholder: "Type a letter",
    "data-focus": hasMouse(),
    oninput: take,
    oncompositionend: take,
  });
  catchTyping(input, signal);
  return h("form.entry", { onsubmit: take }, h("div", input), submitButton("Guess"));
}

/** @param {Api.Alphabet} alphabet @param {(letter: string) => void} onGuess */
export function keypad(alphabet, onGuess) {
  const letters = [...alphabet.letters];
  /** @param {string} letter */
  const key = (letter) =>
    h(
      "button.key",
      { type: "button", lang: alphabet.language, onclick: once(() => onGuess(letter), report) },
      upper(letter, alphabet),
    );
  const keys = letters.map(key);
  rove(keys, 7);

  /** @param {Api.GuessingView} game */
  function show({ guesses, wrong_guesses: wrong }) {
    letters.forEach((letter, index) => {
      if (!guesses.includes(letter)) return;
      const verdict = wrong.includes(letter) ? "wrong" : "right";
      keys[index].classList.add(verdict);
      keys[index].setAttribute("aria-label", `${upper(letter, alphabet)}, ${verdict}`);
    });
  }
  return { element: h("div.keypad", { role: "group", "aria-label": "Letters" }, keys), show };
}
