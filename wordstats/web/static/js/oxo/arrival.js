// Asking who has come to a seat.

import { h } from "../lib/dom.js";
import { button, field, form, primaryButton, submitButton } from "../parts/controls.js";
import { farSeat } from "./wording.js";

/** @param {Api.OxoView} game */
function situation(game) {
  const [host, mark] = [farSeat(game).name, game.yours[0]];
  const taker = game.seats[mark].name;
  if (game.result) return `${taker}’s game is over. Ask ${host} for a new link.`;
  if (game.seat_is_free) return `${host} has kept a seat for you. You play ${mark}.`;
  return `This seat is ${taker}’s. Anyone else gets a new game against ${host}.`;
}

/**
 * @param {object} arrival
 * @param {Api.OxoView} arrival.game
 * @param {Api.Named[]} arrival.profiles Those that this device could play as.
 * @param {(who: Api.Named | string) => Promise<void>} arrival.sit Takes a profile or a name.
 * @param {() => void} arrival.goBack
 */
export function arrivalPage({ game, profiles, sit, goBack }) {
  const isOnlyWay = !profiles.length;
  const input = { name: "name", required: true, autocomplete: "nickname", "data-focus": isOnlyWay };
  const ways = [
    profiles.map((profile) => primaryButton(`Play as ${profile.name}`, () => sit(profile))),
    !isOnlyWay && h("h2", "Someone else"),
    form(
      ({ name }) => sit(name),
      field("Your name", input),
      submitButton(game.seat_is_free ? "Take the seat" : "Play", { class: isOnlyWay && "primary" }),
    ),
  ];
  return h(
    "div.card.narrow.stack",
    h("h1", "Noughts and Crosses"),
    h("p.muted", situation(game)),
    !game.result && ways,
    game.seated && button(`Back to ${game.seats[game.yours[0]].name}’s game`, goBack),
  );
}
