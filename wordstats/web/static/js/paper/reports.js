// Reports for parents. In the address, `of` is a player's id, or "all" for the class.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { setAddress } from "../lib/router.js";
import { counted } from "../lib/text.js";
import { select, valuesOf } from "../parts/controls.js";
import { preview } from "./preview.js";

const CLASS = "all";

/** @param {App.Visit} visit */
export async function reportsPage({ me, query, signal }) {
  const players = await api.get("/players");
  const sheets = preview(signal);

  /** @param {string} whose */
  async function read(whose) {
    const player = players.find(({ id }) => String(id) === whose)?.name;
    if (!player && whose !== CLASS) throw new ApiError(404, "That player is no longer here.");
    const asked = player ? { player } : { all_players: "true" };
    const { html, pages } = await api.get("/paper/reports", asked);
    return {
      html,
      summary: `${counted(pages, "page")}${pages > 1 ? ", one for each pupil" : ""}.`,
    };
  }

  function onchange() {
    const whose = valuesOf(choices).of;
    setAddress(`/paper/report?of=${whose}`);
    sheets.show(read(whose));
  }

  const first = query.of ?? String(me.player_id);
  const options = [[CLASS, "The whole class"], ...players.map(({ id, name }) => [`${id}`, name])];
  const choices = h(
    "form.filters",
    { onchange, hidden: !me.isOwner },
    me.isOwner && select("Pupil", "of", options, first),
  );
  await sheets.show(read(first));
  return sheets.page(
    "Reports for parents",
    choices,
    h("a.button", { href: "#/paper" }, "Worksheets"),
  );
}
