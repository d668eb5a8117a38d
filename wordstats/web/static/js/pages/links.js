// Making, listing and revoking the links that let people in.

import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { button, card, form, select, submitButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { sharedLink } from "../parts/share.js";

/** @type {Partial<Record<Api.Role, string>>} */
const ROLES = { owner: "Owner’s link", invitation: "Invitation", seat: "Noughts and Crosses seat" };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Api.Player[]} players @param {App.Me} me */
export async function linksCard(players, me) {
  const [made, list] = [h("div.stack", { hidden: true }), h("ul.rows", { tabindex: -1 })];
  const refresh = async () => fill(list, (await api.get("/links")).map(line));

  /** @param {Record<string, string>} values */
  async function make({ player }) {
    const { url } = await api.post("/links", { player: player || null });
    const link = await sharedLink(player ? `Link for ${player}` : "Invitation link", url, me);
    fill(made, link, h("p.muted", "Pass it on now: it cannot be shown again."));
    made.hidden = false;
    made.querySelector("input")?.focus();
    await refresh();
  }

  /** @param {Api.Link} link @param {string} title */
  async function revoke(link, title) {
    const also = link.role === "owner" ? " That may include this browser." : "";
    const body = h("p", `Everyone who came in by it is shut out.${also}`);
    if (!(await ask({ title: `Revoke: ${title}?`, body, yes: "Revoke", isRisky: true }))) return;
    await api.delete(`/links/${link.id}`);
    notify("Revoked.");
    made.hidden = true;
    await refresh();
    list.focus();
  }

  /** @param {Api.Link} link @returns {Element} */
  function line(link) {
    const title = ROLES[link.role] ?? `Link for ${link.player ?? "a removed player"}`;
    const when = WHEN.format(new Date(link.created_at));
    return h(
      "li",
      h("span.caption", h("strong", title), h("small", when)),
      button("Revoke", () => revoke(link, title), { "aria-label": `Revoke ${title}, ${when}` }),
    );
  }

  await refresh();
  const people = [["", "Anyone new"], ...players.map(({ name }) => [name, name])];
  const maker = h("div.inline", select("For", "player", people), submitButton("Make a link"));
  return card("Links", form(make, maker), made, list);
}
