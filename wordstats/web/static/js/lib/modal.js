// Showing a <dialog>. Safari before 15.4 takes one for a plain box, so this does the rest.

import { around, h } from "./dom.js";

/** It is answered by a button of its form, by Escape or by `close`. @param {HTMLDialogElement} dialog */
export function showModal(dialog) {
  /* eslint-disable local/typed-compat -- It is asked for first. */
  if (typeof dialog.showModal !== "function") return showByHand(dialog);
  document.body.append(dialog);
  dialog.showModal();
  /* eslint-enable local/typed-compat */
}

/** @param {HTMLDialogElement} dialog */
function showByHand(dialog) {
  const opener = document.activeElement;
  const backdrop = h("div.backdrop", dialog);
  const shown = new AbortController();
  const { signal } = shown;
  /** @type {HTMLElement} */
  const first = dialog.querySelector("[autofocus]") ?? dialog;

  dialog.close = (answer = "") => {
    shown.abort();
    backdrop.remove();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    dialog.returnValue = answer;
    setTimeout(() => dialog.dispatchEvent(new Event("close")));
  };
  dialog.addEventListener("click", (event) => {
    const button = around(event, "form[method=dialog] button");
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault(); // The form would load the page again.
    dialog.close(button.value);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close(), { signal });
  addEventListener("focusin", (event) => around(event, "dialog") || first.focus(), { signal });

  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  dialog.setAttribute("open", "");
  document.body.append(backdrop);
  first.focus();
}
