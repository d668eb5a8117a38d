// Noughts and Crosses for the player who began the game.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { go } from "../lib/router.js";
import { card, primaryButton } from "../parts/controls.js";
import { sharedLink } from "../parts/share.js";
import { oxoTable } from "./table.js";

async function invitationCard(game, me) {
  const key = `seat-link/${game.uuid}`;
  if (!recall(key)) remember(key, (await api.post(`/oxo/${game.id}/link`)).url);
  return card("Send the other seat", await sharedLink("Link to the seat", recall(key), me));
}

export async function oxoPage({ id, me, signal }) {
  const path = `/oxo/${id}`;
  const game = await api.get(path);
  const offersSeat = Object.entries(game.seats).some(
    ([mark, seat]) => seat.remote && !game.yours.includes(mark),
  );
  const rematch = async () => go(`/oxo/${(await api.post(`${path}/rematch`)).id}`);
  return oxoTable({
    game,
    path,
    signal,
    invitation: offersSeat && !game.result ? await invitationCard(game, me) : null,
    afterwards: [primaryButton("Rematch", rematch), h("a.button", { href: "#/oxo" }, "New game")],
  });
}
