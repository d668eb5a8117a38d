import { field } from "./controls.js";

export function nameField(hasFocus = true) {
  const input = { name: "name", required: true, autocomplete: "nickname", "data-focus": hasFocus };
  return field("Your name", input);
}
