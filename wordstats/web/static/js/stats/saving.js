/** @import { Query } from "../lib/api.js" */
import { queryString } from "../lib/api.js";
import { h } from "../lib/dom.js";

const FORMATS = { xlsx: "Save for Excel", csv: "Save as CSV" };

/**
 * A link sends no header, so it names the player.
 * @param {string} path @param {string} label @param {Query} query @param {App.Me} me
 */
function saveLink(path, label, query, me) {
  const wanted = queryString({ ...query, page: null, as: me.player_id });
  return h("a.button", { href: `/api/stats/${path}${wanted}`, download: true }, label);
}

/** All of a view, as a file. @param {string} view @param {Query} query @param {App.Me} me */
export const saveLinks = (view, query, me) =>
  Object.entries(FORMATS).map(([format, label]) => saveLink(`${view}/${format}`, label, query, me));

/**
 * Nothing, until some of the work has had a test.
 * @param {Api.WorkReply[]} work @param {Api.GroupReply | undefined} group @param {App.Me} me
 */
export function saveMarkbook(work, group, me) {
  if (!work.some((each) => each.has_test)) return null;
  const label = group ? `Save the markbook for ${group.name}` : "Save the markbook";
  const link = saveLink("spelling/xlsx", label, { all_players: "true", group: group?.id }, me);
  const open = new Set(work.filter((each) => each.is_test_open).map(({ list }) => list));
  /** @param {string} list */
  const note = (list) =>
    h(
      "p.note",
      `The test on ${list} is open. Whoever is taking it has no mark until you close it.`,
    );
  return h("div.stack", h("div.row", link), [...open].map(note));
}
