import { h } from "../lib/dom.js";
import { dropSecondTap } from "../lib/presses.js";

/**
 * It acts within the tap, as a phone requires before it will speak or show its keyboard.
 * @param {string} label @param {() => void} action @param {Dom.Attributes} attributes
 */
export function stepButton(label, action, attributes = {}) {
  /** @param {Event} event */
  function onclick(event) {
    dropSecondTap(event);
    action();
  }
  return h("button.button.large", { type: "button", onclick, ...attributes }, label);
}
