// The fields that a new list and an edited one share.

import { field, select } from "../parts/controls.js";

/** @param {string} value */
export const listNameField = (value) =>
  field("The list’s name", { name: "name", value, required: true, autocomplete: "off" });

/** @param {Api.ListForm} form @param {string | null} chosen */
export function languageField({ languages }, chosen) {
  const options = [["", "Not said"], ...languages.map(({ code, name }) => [code, name])];
  if (chosen && !languages.some(({ code }) => code === chosen)) options.push([chosen, chosen]);
  return select("Language", "language", options, chosen ?? "");
}
