// The word so far, and the two ways of guessing a letter: a field and a keypad.

import { fill, h, hasMouse } from "../lib/dom.js";
import { catchTyping } from "../lib/keys.js";
import { VERBATIM, submitButton } from "../parts/controls.js";
import { rove } from "../parts/roving.js";

export function secretView() {
  const element = h("div.secret", { role: "img" });
  function show({ revealed, secret }) {
    const letters = revealed.map((letter, index) => letter ?? secret?.[index] ?? "");
    const slot = (letter, index) => h("span", { class: !revealed[index] && "blank" }, letter);
    const spoken = letters.map((letter) => letter.toUpperCase() || "blank").join(", ");
    element.setAttribute("aria-label", `The word: ${spoken}`);
    element.style.setProperty("--length", letters.length);
    fill(element, letters.map(slot));
  }
  return { element, show };
}

/** A letter is guessed as soon as it is typed, unless the keyboard is still composing it. */
export function letterField(signal, onGuess) {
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

export function keypad(alphabet, onGuess) {
  const letters = [...alphabet];
  const key = (letter) =>
    h("button.key", { type: "button", onclick: () => onGuess(letter) }, letter.toUpperCase());
  const keys = letters.map(key);
  rove(keys, 7);

  function show({ guesses, wrong_guesses: wrong }) {
    letters.forEach((letter, index) => {
      if (!guesses.includes(letter)) return;
      const verdict = wrong.includes(letter) ? "wrong" : "right";
      keys[index].classList.add(verdict);
      keys[index].setAttribute("aria-label", `${letter.toUpperCase()}, ${verdict}`);
    });
  }
  return { element: h("div.keypad", { role: "group", "aria-label": "Letters" }, keys), show };
}
