// A list's worksheets, or ordinary boards.

import { api, queryString } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { setAddress } from "../lib/router.js";
import { counted } from "../lib/text.js";
import { button, select, valuesOf } from "../parts/controls.js";
import { preview } from "./preview.js";

/** @param {App.Visit} visit */
export async function worksheetsPage({ me, query, signal }) {
  const [lists, { form: rows }] = await Promise.all([api.get("/lists"), api.get("/settings")]);
  const isForChild = rows.some(({ name, value }) => name === "vocabulary" && value === "child");
  const sheets = preview(signal);
  const choices = h("form.filters", { onchange });
  let wanted = { ...query };
  /** @type {Api.Worksheets | undefined} */
  let dealt;

  /** @param {string} name @param {string | undefined} chosen @param {string[][]} first */
  function setting(name, chosen, ...first) {
    const row = rows.find((each) => each.name === name);
    if (!row) return null;
    const options = row.choices.map(({ value, caption }) => [String(value), caption]);
    return select(row.label, name, [...first, ...options], chosen ?? String(row.value));
  }

  function fields() {
    const { words = "", size, count, keys } = wanted;
    const names = new Set([words, ...lists.map(({ name }) => name)].filter(Boolean));
    const sources = [["", "Any words"], ...[...names].map((name) => [name, name])];
    const counts = (dealt?.counts ?? [1]).map((number) => [`${number}`, `${number}`]);
    const keyChoices = [
      ["true", "At the end"],
      ["false", "Leave out"],
    ];
    return [
      names.size > 0 && select("Words", "words", sources, words),
      words ? setting("size", size ?? "", ["", "To fit the list"]) : setting("size", size),
      !words && select("Boards", "count", counts, count),
      !isForChild && setting("vocabulary", dealt?.vocabulary ?? wanted.vocabulary),
      me.isOwner && select("Answer key", "keys", keyChoices, keys),
    ];
  }

  async function deal() {
    const asked = wanted;
    const keys = String(me.isOwner && asked.keys !== "false");
    const reply = await api.get("/paper/worksheets", { ...asked, keys });
    if (asked === wanted && !signal.aborted) {
      dealt = reply;
      wanted = { ...asked, seed: reply.seed }; // So a reload, or the key later, has these boards.
      setAddress(`/paper${queryString(wanted)}`);
    }
    const answers = reply.key_pages ? `, then ${reply.key_pages} of answers` : "";
    return { html: reply.html, summary: `${counted(reply.pages, "page")} to hand out${answers}.` };
  }

  async function redraw() {
    await sheets.show(deal());
    const hadFocus = choices.contains(document.activeElement);
    const name = document.activeElement?.getAttribute("name");
    fill(choices, fields());
    if (hadFocus) [...choices.querySelectorAll("select")].find((s) => s.name === name)?.focus();
  }

  /** Other words begin afresh, since their size and vocabulary are not these ones'. */
  function onchange() {
    const values = valuesOf(choices);
    const isSameWords = (values.words ?? "") === (wanted.words ?? "");
    wanted = isSameWords ? { ...wanted, ...values } : { words: values.words, keys: values.keys };
    redraw();
  }

  const again = button("Deal again", () => {
    wanted = { ...wanted, seed: "" };
    return redraw();
  });
  await redraw();
  return sheets.page("Worksheets", choices, again);
}
