// Choosing who takes turns on this device.

import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { field, form, submitButton } from "../parts/controls.js";
import { chosenSettings, settingField } from "../parts/setting.js";
import { vocabularyField } from "../parts/vocabulary.js";

/** @param {App.Visit} visit */
export async function newRoundPage({ me }) {
  const { form: rows, max_players } = await api.get("/rounds/form");
  const names = me.profiles.filter(({ id }) => id !== me.player_id).map(({ name }) => name);
  /** In the order of play. @type {string[]} */
  let others = names.length === 1 ? [...names] : [];
  const [list, order] = [h("div"), h("p.help", { role: "status" })];

  function showOrder() {
    order.textContent = others.length
      ? `Order of play: ${[me.player, ...others].join(", ")}.`
      : `Choose up to ${max_players - 1}. Each plays under their own profile on this device.`;
  }

  /** @param {string} name */
  function option(name) {
    const onchange = () => {
      others = others.includes(name) ? others.filter((each) => each !== name) : [...others, name];
      showOrder();
    };
    const box = h("input", { type: "checkbox", checked: others.includes(name), onchange });
    return h("label", box, h("span", name));
  }

  function showNames() {
    fill(list, names.map(option));
    showOrder();
  }

  /** @param {Record<string, string>} values */
  async function add({ name, vocabulary }) {
    const added = await api.post("/players", { name, vocabulary });
    names.push(added.name);
    others.push(added.name);
    adding.reset();
    showNames();
  }

  /** @param {Record<string, string>} values */
  async function begin(values) {
    const round = await api.post("/rounds", { ...chosenSettings(rows, values), others });
    go(`/round/${round.id}`, { replace: true });
  }

  const newcomer = field("Their name", { name: "name", required: true, autocomplete: "off" });
  const adding = form(add, newcomer, vocabularyField(me), submitButton("Add"));
  showNames();
  return h(
    "div.card.narrow.stack",
    h("h1", "Take turns"),
    h("p.muted", "One board, passed around. No word is shown until everyone has played."),
    h("fieldset.choice", h("legend", "Who else is playing?"), list, order),
    me.may.includes("add_player") &&
      h("details", { open: !names.length }, h("summary", "Someone new"), adding),
    form(begin, rows.map(settingField), submitButton("Deal the board", { class: "primary" })),
  );
}
