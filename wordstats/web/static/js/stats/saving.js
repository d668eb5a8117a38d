/** @import { Query } from "../lib/api.js" */
import { queryString } from "../lib/api.js";
import { h } from "../lib/dom.js";

const FORMATS = { xlsx: "Save for Excel", csv: "Save as CSV" };

/**
 * All of a view, as a file. A link sends no header, so it names the player.
 * @param {string} view @param {Query} query @param {App.Me} me
 */
export function saveLinks(view, query, me) {
  const wanted = queryString({ ...query, page: null, as: me.player_id });
  return Object.entries(FORMATS).map(([format, label]) =>
    h("a.button", { href: `/api/stats/${view}/${format}${wanted}`, download: true }, label),
  );
}
