// The form in which a word is written, with buttons for letters that a keyboard may lack.

import { delay } from "../lib/delays.js";
import { fill, h, setText } from "../lib/dom.js";
import { report } from "../lib/messages.js";
import { submitButton, VERBATIM } from "../parts/controls.js";
import { rove } from "../parts/roving.js";
import { sized } from "./feedback.js";

const [ROOM_TO_ERR, SHORTEST_FIELD] = [4, 12]; // In letters.

/** Taking the focus from the field would close a phone's keyboard. @param {Event} event */
function keepFocus(event) {
  if (event.target instanceof HTMLButtonElement) event.preventDefault();
}

/**
 * One form serves every word, so that the keyboard stays up from one spoken word to the next.
 * @param {string} lang @param {(typed: string) => unknown} check
 */
export function writingForm(lang, check, action = "Check") {
  const input = h("input.spell-input", {
    ...VERBATIM,
    type: "text",
    lang,
    enterkeyhint: "go",
    "aria-label": "Write the word",
    "data-focus": true,
    // Making it read-only would close a phone's keyboard.
    onbeforeinput: (/** @type {Event} */ event) => isSending && event.preventDefault(),
  });
  const keypad = h("div.spell-keys", { role: "group", "aria-label": "More letters" });
  const [below, actions] = [h("div.stack"), h("div.spell-actions")];
  const checkButton = submitButton(action, { class: "primary large" });
  let isSending = false;
  // A second Enter must not send the next word's draft, unless a letter came between the two.
  let sentAt = -Infinity;
  input.addEventListener("input", () => {
    sentAt = -Infinity;
  });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!input.value.trim()) return input.focus();
    if (isSending || event.timeStamp - sentAt < delay("doubleTapMs")) return;
    sentAt = event.timeStamp;
    isSending = true;
    setText(checkButton, "Checking…");
    await Promise.resolve(check(input.value)).catch(report);
    setText(checkButton, action);
    isSending = false;
  }

  /** @param {string} letter */
  function key(letter) {
    function onclick() {
      if (isSending) return;
      const end = input.value.length;
      input.setRangeText(letter, input.selectionStart ?? end, input.selectionEnd ?? end, "end");
      input.focus();
    }
    return h("button.spell-key", { type: "button", lang, onclick }, letter);
  }

  const element = h(
    "form.stack",
    { onsubmit, onmousedown: keepFocus, hidden: true },
    h("div.spell-card.covered", input),
    keypad,
    below,
    actions,
  );
  return {
    element,
    /**
     * @param {Pick<Api.SpellingView, "unusual_letters" | "max_length"> &
     *   Partial<Pick<Api.SpellingView, "card">>} session
     * @param {Dom.Child} clue
     * @param {HTMLElement} reminder A button.
     */
    open({ unusual_letters: letters, max_length: maxLength, card }, clue, reminder, draft = "") {
      const keys = letters.map(key);
      rove(keys);
      fill(keypad, keys);
      fill(below, clue);
      fill(actions, reminder, checkButton);
      keypad.hidden = !keys.length;
      sized(input, Math.max((card?.word.length ?? 0) + ROOM_TO_ERR, SHORTEST_FIELD));
      Object.assign(input, { value: draft, maxLength });
      element.hidden = false;
      input.focus();
    },
    draft: () => input.value,
    close() {
      input.value = "";
      element.hidden = true;
    },
  };
}
