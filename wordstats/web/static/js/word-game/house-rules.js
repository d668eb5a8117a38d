import { api } from "../lib/api.js";
import { notify } from "../lib/messages.js";
import { button } from "../parts/controls.js";

/**
 * Allows or blocks a word in the player's later games.
 * @param {string} word @param {{ allow: boolean }} rule
 */
export function houseRuleButton(word, { allow }) {
  const [label, done] = allow ? [`Allow “${word}”`, `Allowed “${word}”`] : ["Block", "Blocked"];
  const decide = async () => {
    notify((await api.post("/house-rules", { word, allow })).message);
    element.textContent = `✓ ${done}`;
    element.setAttribute("aria-disabled", "true");
  };
  const element = button(label, decide, { class: "small" });
  return element;
}
