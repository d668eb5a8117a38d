// How settings are worded. One that is not named here is shown as the server names it.

import { boardSize, capitalised } from "../lib/text.js";
import { choice } from "./controls.js";

const LABELS = { size: "Board size", min_length: "Shortest word", weights: "Letter weights" };
const VALUES = {
  size: boardSize,
  dictionary: (name) => ({ english: "English", none: "None (on trust)" })[name] ?? name,
};

export function settingChoice(name, values, chosen) {
  const label = LABELS[name] ?? capitalised(name.replaceAll("_", " "));
  const describe = VALUES[name] ?? ((value) => capitalised(String(value)));
  return choice(label, name, values, chosen, describe);
}
