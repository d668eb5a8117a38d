// A field for each option that a view takes.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { boardSize } from "../lib/text.js";
import { field, select, VERBATIM, valuesOf } from "../parts/controls.js";

const TYPING_PAUSE_MS = 200;

/**
 * @param {string} label @param {string} name @param {string | undefined} value
 * @param {(choice: Api.SettingValue) => string} describe
 */
async function settingFilter(label, name, value, describe = String) {
  const { choices } = await api.get("/settings");
  const options = choices[name].map((choice) => [String(choice), describe(choice)]);
  return select(label, name, [["", "Any"], ...options], value);
}

/** @type {Record<string, (value: string | undefined, me: App.Me) => Element | Promise<Element>>} */
const FIELDS = {
  search: (value) => field("Search", { ...VERBATIM, type: "search", name: "search", value }),
  since: (value) => field("Since", { type: "date", name: "since", value }),
  size: (value) => settingFilter("Board size", "size", value, boardSize),
  minutes: (value) => settingFilter("Minutes", "minutes", value),
  async opponent(value, me) {
    const names = (await api.get("/players")).map(({ name }) => name);
    const others = names.filter((name) => name !== me.player).map((name) => [name, name]);
    return select("Opponent", "opponent", [["", "Choose…"], ...others], value);
  },
};

/**
 * @param {Api.StatsView} view @param {App.Me} me @param {Record<string, string>} query
 * @param {(values: Record<string, string>) => unknown} onChange
 */
export async function filterForm(view, me, query, onChange) {
  const fields = await Promise.all(view.options.map((name) => FIELDS[name]?.(query[name], me)));
  if (me.isOwner && !view.options.includes("opponent")) {
    const whose = [
      ["", me.player ?? ""],
      ["true", "Everyone"],
    ];
    fields.push(select("Games of", "all_players", whose, query.all_players));
  }
  let pause = 0;
  /** @param {Event} event */
  function apply(event) {
    event.preventDefault();
    clearTimeout(pause);
    pause = setTimeout(() => onChange(valuesOf(element)), TYPING_PAUSE_MS);
  }
  const element = h("form.filters", { oninput: apply, onsubmit: apply }, fields);
  if (fields.length <= 1) return fields.length > 0 && element;
  // On a phone, several fields would push the figures off the screen.
  const open = matchMedia("(min-width: 46rem)").matches || Object.keys(query).length > 0;
  const title = view.options.includes("search") ? "Search and filter" : "Filter";
  return h("details", { open }, h("summary", title), element);
}
