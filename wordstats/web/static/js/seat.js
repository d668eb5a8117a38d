// One seat at Noughts and Crosses, for whoever holds its link. The address names the game, so two
// tabs keep two seats.

import "./lib/stand-ins.js";
import { api } from "./lib/api.js";
import { byId, fill, h, setText } from "./lib/dom.js";
import { watchLayout } from "./lib/layout.js";
import { announce } from "./lib/messages.js";
import { actAs } from "./lib/player.js";
import { reopen, startRouter } from "./lib/router.js";
import { oxoTable } from "./oxo/table.js";
import { farSeat } from "./oxo/wording.js";
import { button, field, form, primaryButton, submitButton } from "./parts/controls.js";

// On a device that has been here before, a link asks who has opened it.
let isSomeoneElse = new URLSearchParams(location.search).has("who");

/** @param {number} id */
const keepInAddress = (id) =>
  history.replaceState(null, "", `/seat?game=${id}${isSomeoneElse ? "&who=1" : ""}`);

/** @param {number} id */
function openGame(id) {
  isSomeoneElse = false;
  keepInAddress(id);
  reopen();
}

/** Only joining names a profile. After that, a move is the seat's. @param {Api.OxoView} game */
async function askWhoTheyAre(game) {
  /** @param {Api.Named | string} who */
  async function sit(who) {
    const isGuest = typeof who === "string";
    actAs(isGuest ? null : who.id);
    const arrival = isGuest ? { name: who, as_guest: true } : {};
    const joined = await api.post(`/seat/join?game=${game.id}`, arrival).finally(() => actAs(null));
    openGame(joined.id);
  }
  const profiles = await api.get("/seat/profiles", { game: game.id });
  const others = await api.get("/seat/games", { game: game.id });
  const here = game.seated ? [{ game_id: game.id, name: game.seats[game.yours[0]].name }] : [];
  return arrivalPage({ game, profiles, sit, seats: [...here, ...others] });
}

/** @param {Api.OxoView} game @param {AbortSignal} signal */
function seatedPage(game, signal) {
  const [name, next] = [h("bdi"), h("p.muted.next")];
  const notYou = button("Not you?", async () => {
    // A server for one seat has no profiles, nor this route.
    const profiles = await api.get("/seat/profiles", { game: game.id });
    if (profiles.length) await api.delete("/me/card");
    isSomeoneElse = true;
    reopen();
  });
  notYou.classList.add("small");
  fill(byId("sitter"), name, notYou);
  signal.addEventListener("abort", () => fill(byId("sitter")));

  /** @param {Api.OxoView} latest */
  function onChange(latest) {
    if (latest.dropped) return fill(byId("sitter"));
    if (!latest.seated) return reopen(); // They have sat down at another device.
    if (latest.rematch_id) {
      announce("A rematch has begun.");
      return openGame(latest.rematch_id);
    }
    setText(name, latest.seats[latest.yours[0]].name);
    const mayBeAnother = latest.result && !latest.seat_is_free;
    setText(
      next,
      mayBeAnother ? `If ${farSeat(latest).name} starts a rematch, it opens here.` : "",
    );
  }

  return oxoTable({
    game,
    signal,
    onChange,
    line: {
      read: () => api.get("/seat", { game: game.id }),
      move: (move) => api.post(`/seat/moves?game=${game.id}`, move),
      resign: () => api.post(`/seat/resign?game=${game.id}`),
    },
    buttons: next,
  });
}

watchLayout();
startRouter(byId("page"), async ({ signal }) => {
  const game = await api.get("/seat", { game: new URLSearchParams(location.search).get("game") });
  if (signal.aborted) return null;
  keepInAddress(game.id);
  return game.seated && !isSomeoneElse ? seatedPage(game, signal) : askWhoTheyAre(game);
});

/** @param {Api.OxoView} game */
function situation(game) {
  const [host, mark] = [farSeat(game).name, game.yours[0]];
  const taker = game.seats[mark].name;
  if (game.result)
    return `${taker}’s game is over. If you have no game of your own to go back to, ask ${host} for a new link.`;
  if (game.seat_is_free) return `${host} has kept a seat for you. You play ${mark}.`;
  return `This seat is ${taker}’s. Anyone else gets a game of their own against ${host}.`;
}

/**
 * @param {object} arrival
 * @param {Api.OxoView} arrival.game
 * @param {Api.Named[]} arrival.profiles Those that this device could play as.
 * @param {(who: Api.Named | string) => Promise<void>} arrival.sit Takes a profile or a name.
 * @param {Api.OtherSeat[]} arrival.seats Those that have been taken at this device.
 */
function arrivalPage({ game, profiles, sit, seats }) {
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
    seats.map(({ game_id, name }) => button(`Back to ${name}’s game`, () => openGame(game_id))),
    ways,
  );
}
