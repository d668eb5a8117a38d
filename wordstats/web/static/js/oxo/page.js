// Noughts and Crosses for the player who began the game.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { go } from "../lib/router.js";
import { card, primaryButton } from "../parts/controls.js";
import { sharedLink } from "../parts/share.js";
import { MARKS, oxoTable } from "./table.js";

/** @param {Api.Oxo} game @param {App.Me} me */
async function invitationCard(game, me) {
  const url = recall(`seat-link/${game.uuid}`) ?? (await api.post(`/oxo/${game.id}/link`)).url;
  remember(`seat-link/${game.uuid}`, url);
  return card("Send the other seat", await sharedLink("Link to the seat", url, me));
}

/** @param {App.Visit} visit */
export async function oxoPage({ id, me, signal }) {
  /** @type {`/oxo/${number}`} */
  const path = `/oxo/${id}`;
  const game = await api.get(path);
  const offersSeat = MARKS.some((mark) => game.seats[mark].remote && !game.yours.includes(mark));
  const rematch = async () => go(`/oxo/${(await api.post(`${path}/rematch`)).id}`);
  return oxoTable({
    game,
    path,
    signal,
    invitation: offersSeat && !game.result ? await invitationCard(game, me) : null,
    afterwards: [primaryButton("Rematch", rematch), h("a.button", { href: "#/oxo" }, "New game")],
  });
}
