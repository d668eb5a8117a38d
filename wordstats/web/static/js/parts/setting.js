// A setting, drawn from one row of the server's `form`.

import { h } from "../lib/dom.js";
import { boardSize, capitalised } from "../lib/text.js";
import { choice } from "./controls.js";

/**
 * Radio buttons named `row.name`, with the row's help beneath them.
 * @param {Api.FormRow} row
 */
export function settingField({ name, label, help, value, choices }) {
  const captions = new Map(choices.map((each) => [each.value, each.caption]));
  const element = choice(
    label,
    name,
    [...captions.keys()],
    value,
    (each) => `${captions.get(each)}`,
  );
  element.append(h("p.help", { id: `help-${name}` }, help));
  element.setAttribute("aria-describedby", `help-${name}`);
  return element;
}

/**
 * A form's fields are all text. This gives what they chose in the types that the server takes.
 * @param {Api.FormRow[]} rows @param {Record<string, string>} values
 * @returns {Record<string, Api.SettingValue>}
 */
export function chosenSettings(rows, values) {
  const chosen = rows.flatMap(({ name, choices }) =>
    choices.filter(({ value }) => String(value) === values[name]).map(({ value }) => [name, value]),
  );
  return Object.fromEntries(chosen);
}

/** @type {Record<string, string | undefined>} */
const LABELS = { size: "Board size", min_length: "Shortest word", weights: "Letter weights" };
/** @type {Record<string, string | undefined>} */
const DICTIONARIES = { english: "English", none: "None (on trust)" };
/** @type {Record<string, ((value: Api.SettingValue) => string) | undefined>} */
const VALUES = {
  size: boardSize,
  dictionary: (name) => DICTIONARIES[name] ?? String(name),
};

/** @param {string} name @param {Api.SettingValue[]} values @param {Api.SettingValue} [chosen] */
export function settingChoice(name, values, chosen) {
  const label = LABELS[name] ?? capitalised(name.replaceAll("_", " "));
  const describe = VALUES[name] ?? ((value) => capitalised(String(value)));
  return choice(label, name, values, chosen, describe);
}
