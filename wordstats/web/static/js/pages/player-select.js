import { h } from "../lib/dom.js";
import { liveList } from "../parts/live-list.js";

/** @typedef {Api.Named & { label?: string }} Listed */

/**
 * A choice of one player, or of `nobody`, that outlasts a change in the list.
 * @param {string} label @param {string} nobody @param {Dom.Attributes} attributes
 */
export function playerSelect(label, nobody, attributes = {}) {
  /** @type {Listed[]} */
  let players = [];
  const select = h("select", attributes);
  /** @param {Listed} player */
  const option = ({ id, name, label }) => h("option", { value: id || "" }, label ?? name);
  const showOptions = liveList(select, option);
  const chosen = () => players.find(({ id }) => String(id) === select.value);
  return {
    element: h("label.field", h("span", label), select),
    chosen,
    /** @param {Listed[]} latest */
    show(latest) {
      const { value } = select;
      players = latest;
      showOptions([{ id: 0, name: nobody }, ...players]);
      if (select.value !== value) select.value = value;
      if (select.selectedIndex < 0) select.value = "";
    },
  };
}
