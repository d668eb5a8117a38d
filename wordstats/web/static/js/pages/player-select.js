import { h } from "../lib/dom.js";
import { liveList } from "../parts/live-list.js";

/**
 * A choice of one player, or of `nobody`, that outlasts a change in the list.
 * @param {string} label @param {string} nobody @param {Dom.Attributes} attributes
 */
export function playerSelect(label, nobody, attributes = {}) {
  /** @type {Api.Named[]} */
  let players = [];
  const select = h("select", attributes);
  /** @param {Api.Named} player */
  const option = ({ id, name }) => h("option", { value: id || "" }, name);
  const showOptions = liveList(select, option);
  const chosen = () => players.find(({ id }) => String(id) === select.value);
  return {
    element: h("label.field", h("span", label), select),
    chosen,
    /** @param {Api.Named[]} latest */
    show(latest) {
      const { value } = select;
      players = latest;
      showOptions([{ id: 0, name: nobody }, ...players]);
      if (select.value !== value) select.value = value;
      if (select.selectedIndex < 0) select.value = "";
    },
  };
}
