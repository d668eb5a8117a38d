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
 * Nothing, until some of the work has a closed test.
 * @param {Api.WorkReply[]} work @param {number | undefined} group @param {App.Me} me
 */
export const saveMarkbook = (work, group, me) =>
  work.some((each) => each.has_test && !each.is_test_open) &&
  h("div.row", saveLink("spelling/xlsx", "Save the markbook", { all_players: "true", group }, me));
