// For the owner: the players, the door and the links, kept up to date as people arrive.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { notify, report } from "../lib/messages.js";
import { MoveQueue, poll } from "../lib/timing.js";
import { card, choice } from "../parts/controls.js";
import { deletedLink } from "../undo/page.js";
import { linksCard } from "./links.js";
import { playerListCard } from "./player-list.js";

const POLL_MS = 3000;

/** @typedef {{ players: Api.PlayerView[], links: Api.LinkView[], door: Api.DoorState }} Household */
/** @typedef {<T>(request: () => Promise<T>) => Promise<T>} Change Sends it, then redraws. */

/** @returns {Promise<Household>} */
async function read() {
  const [players, links, door] = await Promise.all([
    api.get("/players", { left: "true" }),
    api.get("/links"),
    api.get("/door"),
  ]);
  return { players, links, door };
}

/** @param {App.Visit} visit */
export async function playersPage({ me, signal }) {
  const queue = new MoveQueue();
  /** @type {Change} */
  const change = (request) => queue.add(() => request().finally(async () => show(await read())));
  const cards = [playerListCard(me, change), doorCard(change), linksCard(me, change)];
  /** @param {Household} household */
  function show(household) {
    for (const card of cards) card.show(household);
  }

  show(await read());
  poll(
    signal,
    () => POLL_MS,
    () => queue.look(read, show),
  );
  const [players, ...waysIn] = cards.map(({ element }) => element);
  return h(
    "div.stack.roomy",
    h("header.row.with-deleted", h("h1", "Players and links"), deletedLink()),
    h("div.columns", players, h("div.stack.roomy", waysIn)),
  );
}

/** @param {Change} change */
function doorCard(change) {
  const states = choice("To new players, it is", "door", ["Open", "Closed"]);
  const [open, closed] = states.querySelectorAll("input");
  states.addEventListener("change", () => {
    const door = { open: open.checked };
    const done = () => notify(door.open ? "The door is open." : "The door is closed.");
    change(() => api.put("/door", door)).then(done, report);
  });
  const help = "Closing it stops invitations from making new players. Those who are in stay in.";
  return {
    element: card("The door", states, h("p.muted", help)),
    /** @param {Household} household */
    show({ door }) {
      (door.open ? open : closed).checked = true;
    },
  };
}
