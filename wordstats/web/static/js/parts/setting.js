// How settings are worded. One that is not named here is shown as the server names it.

import { boardSize, capitalised } from "../lib/text.js";
import { choice } from "./controls.js";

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
