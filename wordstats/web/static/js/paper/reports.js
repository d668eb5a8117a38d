// Reports for parents. In the address, `of` is a player's id, or "all" for the class or `group`.

import { groupChoice } from "../groups/choice.js";
import { api, queryString } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { setAddress } from "../lib/router.js";
import { counted } from "../lib/text.js";
import { select, valuesOf } from "../parts/controls.js";
import { preview } from "./preview.js";

const CLASS = "all";

/** @param {App.Visit} visit */
export async function reportsPage({ me, query, signal }) {
  const players = await api.get("/players", { left: me.isOwner ? "true" : null });
  const choice = me.isOwner ? await groupChoice(query, changeGroup, { withArchived: true }) : null;
  const sheets = preview(signal);
  const pupils = h("div");

  /** @param {string} whose */
  async function read(whose) {
    const player = players.find(({ id }) => String(id) === whose);
    if (!player && whose !== CLASS) throw new ApiError(404, "That player is no longer here.");
    const ofTheClass = { all_players: "true", group: choice?.chosen()?.id };
    const asked = player ? { player: player.label } : ofTheClass;
    const { html, pages } = await api.get("/paper/reports", asked);
    return {
      html,
      summary: `${counted(pages, "page")}${pages > 1 ? ", one for each pupil" : ""}.`,
    };
  }

  /** @param {string} whose */
  function drawPupils(whose) {
    const members = choice?.chosen()?.player_ids;
    const listed = players.filter(
      ({ id }) => String(id) === whose || (members?.includes(id) ?? true),
    );
    const options = [
      [CLASS, "The whole class"],
      ...listed.map(({ id, label }) => [`${id}`, label]),
    ];
    fill(pupils, select("Pupil", "of", options, whose));
  }

  function show() {
    const whose = valuesOf(choices).of;
    setAddress(`/paper/report${queryString({ of: whose, group: choice?.chosen()?.id })}`);
    sheets.show(read(whose));
  }

  function changeGroup() {
    drawPupils(CLASS);
  }

  const first = query.of ?? String(me.player_id);
  const choices = h(
    "form.filters",
    { onchange: show, hidden: !me.isOwner },
    choice?.element,
    pupils,
  );
  if (me.isOwner) drawPupils(first);
  await sheets.show(read(first));
  return sheets.page(
    "Reports for parents",
    choices,
    h("a.button", { href: "#/paper" }, "Worksheets"),
  );
}
