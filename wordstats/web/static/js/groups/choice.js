// For the owner: which group a page is for.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { fullDate } from "../set-work/weeks.js";

/** An archived group's name may be in use again. @param {Api.GroupReply} group */
export const groupTitle = ({ name, archived }) =>
  archived ? `${name} (archived ${fullDate(archived)})` : name;

/**
 * It starts at the group in the address, or else at the one last chosen on any page. Its `element`
 * is null where there are no groups. With `everyone: null` some group is always chosen.
 * @param {Record<string, string>} query
 * @param {(group: Api.GroupReply | undefined) => unknown} changed
 * @param {{ everyone?: string | null, withArchived?: boolean, label?: string }} options
 */
export async function groupChoice(query, changed, options = {}) {
  const { everyone = "Everyone", withArchived = false, label = "Group" } = options;
  const groups = (await api.get("/groups")).filter(({ archived }) => withArchived || !archived);
  const wanted = Number(query.group ?? recall("group"));
  let chosen = groups.find(({ id }) => id === wanted) ?? (everyone ? undefined : groups[0]);
  if (query.group !== undefined) remember("group", chosen?.id ?? 0);

  function onchange() {
    chosen = groups.find(({ id }) => String(id) === select.value);
    remember("group", chosen?.id ?? 0);
    showInAddress(chosen?.id ?? 0);
    changed(chosen);
  }
  const select = h(
    "select",
    { onchange },
    everyone && h("option", { value: "" }, everyone),
    groups.map((group) =>
      h("option", { value: group.id, selected: group === chosen }, groupTitle(group)),
    ),
  );
  return {
    element: groups.length ? h("label.field.group-choice", h("span", label), select) : null,
    groups,
    chosen: () => chosen,
  };
}

/** So that a reload does not go back to the group that a link named. @param {number} id */
function showInAddress(id) {
  const [path, search] = location.hash.split("?");
  const query = new URLSearchParams(search);
  if (!query.has("group")) return;
  query.set("group", String(id));
  history.replaceState(null, "", `${path}?${query}`);
}
