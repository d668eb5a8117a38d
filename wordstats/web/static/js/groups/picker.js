// Ticking names, among as many as a school has.

import { fill, h, setText } from "../lib/dom.js";
import { shownPlayer } from "../lib/player.js";
import { button, VERBATIM } from "../parts/controls.js";
import { groupsLine, isFound } from "./search.js";

const FEW = 12;
const [ALL, TICKED, UNGROUPED] = ["all", "ticked", "ungrouped"];

/**
 * @param {Api.PlayerView[]} players @param {Api.GroupReply[]} groups
 * @param {number[]} ids Those who are ticked at first.
 */
export function namePicker(players, groups, ids) {
  const ticked = new Set(ids);
  const count = h("p.muted", { role: "status" });
  const list = h("ul.name-picker");
  const search = h("input", { ...VERBATIM, type: "search", oninput: draw, onkeydown: tickTheOnly });
  const filter = h(
    "select",
    { onchange: draw },
    h("option", { value: ALL }, "Everyone"),
    h("option", { value: TICKED, selected: ids.length > 0 && players.length > FEW }, "Ticked"),
    groups.length > 0 && h("option", { value: UNGROUPED }, "In no group"),
    groups.map(({ id, name }) => h("option", { value: id }, name)),
  );
  /** @type {Api.PlayerView[]} */
  let shown = [];

  /** @param {Api.PlayerView} player */
  function passes(player) {
    const group = groups.find(({ id }) => String(id) === filter.value);
    if (group) return group.player_ids.includes(player.id);
    if (filter.value === UNGROUPED) return !player.groups?.length;
    // Whoever searches is looking for someone to tick, so that covers everyone.
    if (filter.value === TICKED && !search.value.trim()) return ticked.has(player.id);
    return !player.has_left || search.value.trim() !== "";
  }

  /** Enter must not save the form while a name is being looked for. @param {KeyboardEvent} event */
  function tickTheOnly(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (shown.length !== 1) return;
    search.value = "";
    tickShown(true);
  }

  /** @param {boolean} isOn */
  function tickShown(isOn) {
    for (const { id } of shown) {
      if (!isOn) ticked.delete(id);
      else if (id !== shownPlayer() || shown.length === 1) ticked.add(id); // The teacher is no pupil.
    }
    draw();
  }

  /** @param {Api.PlayerView} player */
  function line(player) {
    function onchange() {
      if (!ticked.delete(player.id)) ticked.add(player.id);
      showCount();
    }
    const box = h("input", { type: "checkbox", checked: ticked.has(player.id), onchange });
    const caption = h("span.caption", h("bdi", player.label), " ", h("small", groupsLine(player)));
    return h("li", h("label.tick", box, caption));
  }

  const showCount = () => setText(count, `${ticked.size} ticked`);

  function draw() {
    shown = players.filter((player) => passes(player) && isFound(player, search.value));
    fill(list, shown.length ? shown.map(line) : h("li.muted", "Nobody to show."));
    showCount();
  }

  draw();
  const narrowing = h(
    "div.inline",
    h("label.field", h("span", "Search"), search),
    h("label.field", h("span", "Show"), filter),
  );
  return {
    element: h(
      "div.stack",
      { role: "group", "aria-label": "Who is in it" },
      (players.length > FEW || groups.length > 0) && narrowing,
      h(
        "div.row",
        button("Tick these", () => tickShown(true), { class: "small" }),
        button("Untick these", () => tickShown(false), { class: "small" }),
        count,
      ),
      list,
    ),
    ticked: () => [...ticked],
    /** @param {Api.PlayerView[]} latest @param {number[]} newcomers */
    add(latest, newcomers) {
      players = latest;
      for (const id of newcomers) ticked.add(id);
      draw();
    },
  };
}
