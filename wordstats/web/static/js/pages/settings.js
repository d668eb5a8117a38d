// Settings, drawn from the server's `choices`. Each change is saved as it is made.

import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { notify, report } from "../lib/messages.js";
import { capitalised } from "../lib/text.js";
import { MoveQueue } from "../lib/timing.js";
import { button, card } from "../parts/controls.js";
import { settingChoice } from "../parts/setting.js";

export async function settingsPage() {
  let settings = await api.get("/settings");
  const { weights: presets, weight: range, ...plain } = settings.choices;
  const queue = new MoveQueue();
  const letters = h("div.weights");

  /** @param {Api.SettingsChange} change */
  function save(change) {
    return queue.add(async () => {
      try {
        settings = await api.patch("/settings", change);
        notify("Saved.");
      } catch (error) {
        report(error);
      }
      show();
    });
  }

  /** @param {Event} event */
  function onchange({ target }) {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const { name, value, dataset } = target;
    if (dataset.letter) save({ weights: { [dataset.letter]: Number(value) } });
    else save({ [name]: settings.choices[name].find((choice) => String(choice) === value) });
  }

  /** Sets the controls in place, so that the focus stays where it is. */
  function show() {
    const selects = () => [...letters.querySelectorAll("select")];
    const alphabet = Object.keys(settings.weights);
    if (String(selects().map(({ dataset }) => dataset.letter)) !== String(alphabet)) {
      fill(
        letters,
        alphabet.map((letter) => weightField(letter, range)),
      );
    }
    for (const [index, select] of selects().entries()) {
      select.value = String(settings.weights[alphabet[index]]);
    }
    /** @type {Record<string, unknown>} */
    const chosen = { ...settings, weights: settings.weights_name };
    for (const input of element.querySelectorAll("input")) {
      if (input.type === "radio") input.checked = input.value === String(chosen[input.name]);
    }
  }

  const element = h(
    "div.stack.roomy",
    { onchange },
    h("header", h("h1", "Settings"), h("p.muted", `For ${settings.player}, from the next game.`)),
    h(
      "div.columns",
      card(
        "The game",
        Object.entries(plain).map(([name, values]) => settingChoice(name, values)),
      ),
      card(
        "The letters",
        settingChoice("weights", presets),
        h("p.muted", "The heavier a letter, the more often it is dealt."),
        letters,
      ),
    ),
    h(
      "div.row",
      button("Reset to the defaults", () => save({ reset: true })),
    ),
  );
  show();
  return element;
}

/** @param {string} letter @param {number[]} range */
function weightField(letter, range) {
  const face = letter === "q" ? "Qu" : capitalised(letter);
  const attributes = { "data-letter": letter, "aria-label": `Weight of ${face}` };
  const options = range.map((weight) => h("option", weight));
  return h("label", h("strong", face), h("select", attributes, options));
}
