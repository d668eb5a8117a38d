import { h } from "../lib/dom.js";
import { showModal } from "../lib/modal.js";
import { dropSecondTap } from "../lib/presses.js";

/**
 * Asks a question in a modal dialog, and resolves to whether the answer was yes.
 * With `no: null` it only has to be read. What `isFinal` cannot be undone.
 * @param {{ title: string, body?: Dom.Child, yes: string, no?: string | null, isRisky?: boolean, isFinal?: boolean }} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, body, yes, no = "Cancel", isRisky = false, isFinal = false }) {
  const look = isFinal ? "primary danger" : "primary";
  const answers = h(
    "form.row",
    { method: "dialog", onclick: dropSecondTap },
    h("button.button", { class: look, value: "yes", autofocus: !isRisky }, yes),
    no !== null && h("button.button", { autofocus: isRisky }, no),
  );
  const dialog = h(
    "dialog.card",
    { "aria-labelledby": "question", "aria-describedby": "question-body" },
    h(
      "div.stack",
      h("h2", { id: "question" }, title),
      h("div.stack", { id: "question-body" }, body),
      answers,
    ),
  );
  const cancel = () => dialog.close();
  addEventListener("hashchange", cancel);
  showModal(dialog);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      removeEventListener("hashchange", cancel);
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
