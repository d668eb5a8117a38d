import { h } from "../lib/dom.js";
import { field, form, submitButton } from "./controls.js";

export function nameField(hasFocus = true) {
  const input = { name: "name", required: true, autocomplete: "nickname", "data-focus": hasFocus };
  return field("Your name", input);
}

/**
 * A page that asks a newcomer for their name.
 * @param {{ title: string, text: string, label: string, onName: (name: string) => unknown }} page
 */
export function namePage({ title, text, label, onName }) {
  return h(
    "div.card.narrow.stack",
    h("h1", title),
    h("p.muted", text),
    form(({ name }) => onName(name), nameField(), submitButton(label, { class: "primary" })),
  );
}
