// A setting, drawn from one row of the server's `form`.

import { h } from "../lib/dom.js";
import { choice } from "./controls.js";

/**
 * Radio buttons named `row.name`, with the row's help beneath them.
 * @param {Api.FormField} row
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
 * @param {Api.FormField[]} rows @param {Record<string, string>} values
 * @returns {Record<string, Api.FormField["value"]>}
 */
export function chosenSettings(rows, values) {
  const chosen = rows.flatMap(({ name, choices }) =>
    choices.filter(({ value }) => String(value) === values[name]).map(({ value }) => [name, value]),
  );
  return Object.fromEntries(chosen);
}
