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

  function onchange({ target: { name, value, dataset } }) {
    if (dataset.letter) save({ weights: { [dataset.letter]: Number(value) } });
    else save({ [name]: settings.choices[name].find((choice) => String(choice) === value) });
  }

  /** Sets the controls in place, so that the focus stays where it is. */
  function show() {
    const selects = () => [...letters.querySelectorAll("select")];
    const alphabet = Object.keys(settings.weights);
    if (String(selects().map(({ dataset }) => dataset.letter)) !== String(alphabet)) {
      fill(letters, alphabet.map((letter) => weightField(letter, range)));
    }
    for (const select of selects()) select.value = settings.weights[select.dataset.letter];
    const chosen = { ...settings, weights: settings.weights_name };
    for (const radio of element.querySelectorAll("[type=radio]")) {
      radio.checked = radio.value === String(chosen[radio.name]);
    }
  }

  const element = h(
    "div.stack.roomy",
    { onchange },
    h("header", h("h1", "Settings"), h("p.muted", `For ${settings.player}, from the next game.`)),
    h(
      "div.columns",
      card("The game", Object.entries(plain).map(([name, values]) => settingChoice(name, values))),
      card(
        "The letters",
        settingChoice("weights", presets),
        h("p.muted", "The heavier a letter, the more often it is dealt."),
        letters,
      ),
    ),
    h("div.row", button("Reset to the defaults", () => save({ reset: true }))),
  );
  show();
  return element;
}

function weightField(letter, range) {
  const face = letter === "q" ? "Qu" : capitalised(letter);
  const attributes = { "data-letter": letter, "aria-label": `Weight of ${face}` };
  const options = range.map((weight) => h("option", weight));
  return h("label", h("strong", face), h("select", attributes, options));
}
