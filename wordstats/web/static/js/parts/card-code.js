// Typing the code on a sign-in card.

import { h } from "../lib/dom.js";
import { field, submitButton, VERBATIM } from "./controls.js";

/** @param {string} label */
export function cardCodeField(label) {
  const input = { ...VERBATIM, autocapitalize: "characters", name: "code", required: true };
  return field(label, { ...input, class: "card-code", maxlength: 40 });
}

/**
 * The server answers it with a page, as it does for a device that is not yet signed in.
 * @param {string} hash Where to go on to. A browser carries it through the redirect.
 */
export function cardCodeForm(hash) {
  return h(
    "form.inline",
    { method: "post", action: `/sign-in${hash}` },
    cardCodeField("The code on your card"),
    submitButton("Sign in", { class: "primary" }),
  );
}
