// For the owner: who plays in this browser, and who is let in.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button, card, field, form, submitButton } from "../parts/controls.js";
import { linksCard } from "./links.js";

/** @param {string} name */
async function playAs(name) {
  await api.put("/me", { name });
  location.assign("/?who=1");
}

/** @param {Record<string, string>} values */
async function add({ name, email }) {
  await playAs((await api.post("/players", { name, email: email || null })).name);
}

/** @param {Api.Player} player @param {App.Me} me */
function playerLine({ name, email }, me) {
  return h(
    "li",
    h("span.caption", h("strong", name), h("small", email)),
    name === me.player
      ? h("span.chip", "✓ Playing")
      : button("Switch", () => playAs(name), { "aria-label": `Switch to ${name}` }),
  );
}

/** @param {{ me: App.Me }} visit */
export async function playersPage({ me }) {
  const players = await api.get("/players");
  return h(
    "div.stack.roomy",
    h("h1", "Players and links"),
    h(
      "div.columns",
      h(
        "div.stack",
        card(
          "Players",
          h(
            "ul.rows",
            players.map((player) => playerLine(player, me)),
          ),
        ),
        card(
          "Add a player",
          form(
            add,
            field("Name", { name: "name", required: true, autocomplete: "off" }),
            field("Email (optional)", { name: "email", inputmode: "email", autocomplete: "off" }),
            submitButton("Add and switch"),
          ),
        ),
      ),
      me.player && (await linksCard(players, me)),
    ),
  );
}
