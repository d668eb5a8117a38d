// Noughts and Crosses for a player who is signed in.

import { api } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { report } from "../lib/messages.js";
import { dropSecondTap } from "../lib/presses.js";
import { go } from "../lib/router.js";
import { button, primaryButton } from "../parts/controls.js";
import { sharedLink } from "../parts/share.js";
import { oxoTable } from "./table.js";
import { farSeat, isByLink } from "./wording.js";

/**
 * The link is on show while the seat is free, and on request while its taker is away.
 * @param {Api.OxoView} game @param {App.Me} me
 */
function invitation(game, me) {
  const [title, about, link] = [h("h2"), h("p.muted"), h("div")];
  const element = h("section.card.stack", { hidden: true }, title, link, about);
  let isAskedFor = false;
  const askButton = button("Show the link", () => {
    isAskedFor = true;
    show(game);
  });

  async function drawLink() {
    try {
      const { url } = await api.post(`/oxo/${game.id}/link`);
      fill(link, await sharedLink("Link to the seat", url, me));
    } catch (error) {
      fill(link, button("Show the link", drawLink));
      report(error);
    }
  }

  /** @param {Api.OxoView} latest */
  function show(latest) {
    game = latest;
    const { name, present } = farSeat(game);
    const isFree = game.seat_is_free;
    const isOfUse = game.may.includes("invite") && !game.result && (isFree || !present);
    isAskedFor &&= isOfUse;
    const wasHidden = element.hidden;
    element.hidden = !(isOfUse && (isFree || isAskedFor));
    askButton.hidden = !isOfUse || !element.hidden;
    setText(title, isFree ? "Send the other seat" : `The way back for ${name}`);
    setText(about, `The seat is ${name}’s. Anyone else who opens this gets a new game.`);
    about.hidden = isFree;
    if (wasHidden && !element.hidden) drawLink();
  }
  return { element, askButton, show };
}

/** Someone who came to a seat that was taken waits in a game of their own. */
function newcomerOffer() {
  const [text, way] = [
    h("span", { role: "status" }),
    h("a.button.small", { onclick: dropSecondTap }),
  ];
  const element = h("p.note.newcomer", text, way);
  /** @param {Api.OxoView} game */
  function show({ newcomer }) {
    element.hidden = !newcomer;
    if (!newcomer) return;
    setText(text, `${newcomer.name} is waiting for you in a new game.`);
    setText(way, `Play ${newcomer.name}`);
    way.href = `#/oxo/${newcomer.game_id}`;
  }
  return { element, show };
}

/** @param {App.Visit} visit */
export async function oxoPage({ id, me, signal }) {
  /** @type {`/oxo/${number}`} */
  const path = `/oxo/${id}`;
  const game = await api.get(path);
  const [link, newcomer] = [invitation(game, me), newcomerOffer()];
  const rematch = async () => go(`/oxo/${(await api.post(`${path}/rematch`)).id}`);
  const rematchButton = primaryButton("Rematch", rematch);
  const newGame = h("a.button", { href: "#/oxo", onclick: dropSecondTap }, "New game");

  /** @param {Api.OxoView} latest */
  function onChange(latest) {
    link.show(latest);
    newcomer.show(latest);
    rematchButton.hidden = !latest.result || !latest.may.includes("again");
    newGame.hidden = latest.may.includes("quit");
    const isTakenAlong = isByLink(game) && latest.rematch_id !== game.rematch_id;
    if (isTakenAlong && latest.rematch_id && latest.may.length) go(`/oxo/${latest.rematch_id}`);
  }

  return oxoTable({
    game,
    signal,
    onChange,
    line: {
      read: () => api.get(path),
      move: (move) => api.post(`${path}/moves`, move),
      resign: () => api.post(`${path}/resign`),
    },
    news: newcomer.element,
    buttons: [link.askButton, rematchButton, newGame],
    beside: link.element,
  });
}
