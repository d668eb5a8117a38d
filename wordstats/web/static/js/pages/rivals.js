// Choosing a rival: the computer, or another player's recorded game.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { reopen } from "../lib/router.js";
import { capitalised } from "../lib/text.js";
import { form, primaryButton, submitButton } from "../parts/controls.js";
import { startGame } from "../word-game/start.js";

/** @param {App.Visit} visit */
export async function computerPage({ me }) {
  const { levels, default_level } = await api.get("/rivals");
  /** @param {Api.Rivals["levels"][number]} level */
  const option = ({ name, help }) =>
    h(
      "label",
      h("input", { type: "radio", name: "level", value: name, checked: name === default_level }),
      h("span", h("strong", capitalised(name)), h("small", help)),
    );
  return h(
    "div.card.narrow.stack",
    h("h1", "Play the computer"),
    h("p.muted", "You both play one board. You see its score as you go, and its words at the end."),
    form(
      ({ level }) => startGame(me, { vs: "computer", level }),
      h("fieldset.choice.levels", h("legend", "Level"), h("div", levels.map(option))),
      submitButton("Start", { class: "primary", "data-focus": true }),
    ),
  );
}

/** @param {App.Visit} visit */
export async function racePage({ me }) {
  const { races, nobody_to_race } = await api.get("/rivals");
  /** @param {Api.Rivals["races"][number]} offer */
  function row({ player, line }) {
    const race = () =>
      startGame(me, { vs: player }).catch((error) => {
        reopen(); // The list may be out of date.
        throw error;
      });
    return h(
      "li",
      h("span.caption", h("strong", player), h("small", line)),
      primaryButton("Race", race, { "aria-label": `Race ${player}` }),
    );
  }
  return h(
    "div.card.narrow.stack",
    h("h1", "Race someone"),
    h("p.muted", "Play a board that someone else has played. Their score moves as it did then."),
    races.length ? h("ul.rows", races.map(row)) : nobodyToRace(nobody_to_race),
  );
}

/** @param {string} why */
function nobodyToRace(why) {
  return [h("p.note", why), h("a.button.primary", { href: "#/computer" }, "Play the computer")];
}
