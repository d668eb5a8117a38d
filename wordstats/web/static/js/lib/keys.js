// Keys and taps that belong to the whole page.

import { delay } from "./delays.js";
import { around } from "./dom.js";

// A dead key, and one that an input method has taken: each begins a letter.
const COMPOSING = ["Dead", "Process"];

/** Polish ł is typed with AltGr or Option, which come as Alt. @param {KeyboardEvent} event */
function isCharacter({ key, ctrlKey, metaKey, altKey }) {
  const isShortcut = metaKey || (altKey ? /^[ -~]$/.test(key) : ctrlKey);
  return (key?.length === 1 || COMPOSING.includes(key)) && !isShortcut;
}

/**
 * A letter typed anywhere on the page lands in this field.
 * @param {HTMLElement} field @param {AbortSignal} signal
 */
export function catchTyping(field, signal) {
  /** @param {KeyboardEvent} event */
  const redirect = (event) => {
    const isSpokenFor = around(event, "input, select, dialog");
    if (isCharacter(event) && /\p{L}/u.test(event.key) && !isSpokenFor) field.focus();
  };
  document.addEventListener("keydown", redirect, { signal });
}

/** For a moment, drops the keys and taps that were meant for a game that has just ended. */
export function holdInput() {
  const hold = new AbortController();
  const options = { capture: true, signal: hold.signal };
  /** @param {Event} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  /** @param {KeyboardEvent} event */
  const dropTyping = (event) => (isCharacter(event) || event.key === "Enter") && drop(event);
  addEventListener("click", drop, options);
  addEventListener("keydown", dropTyping, options);
  document.body.classList.add("holding");
  setTimeout(() => {
    hold.abort();
    document.body.classList.remove("holding");
  }, delay("strayInputMs"));
}
