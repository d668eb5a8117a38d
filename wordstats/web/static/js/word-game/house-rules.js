import { api } from "../lib/api.js";
import { notify } from "../lib/messages.js";
import { button } from "../parts/controls.js";

/** Allows or blocks a word in the player's later games. */
export function houseRuleButton(word, { allow }) {
  const [verb, done] = allow ? ["Allow", "Allowed"] : ["Block", "Blocked"];
  const decide = async () => {
    notify((await api.post("/house-rules", { word, allow })).message);
    element.textContent = `✓ ${done} “${word}”`;
    element.setAttribute("aria-disabled", "true");
  };
  const element = button(`${verb} “${word}”`, decide, { class: "small" });
  return element;
}
