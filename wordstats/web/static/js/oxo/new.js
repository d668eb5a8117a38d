import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dropSecondTap } from "../lib/presses.js";
import { go } from "../lib/router.js";
import { capitalised } from "../lib/text.js";
import { card, choice, form, select, submitButton, valuesOf } from "../parts/controls.js";
import { farSeat, headline } from "./wording.js";

/** @type {Record<string, string>} */
const OPPONENTS = { computer: "Computer", here: "At this screen", link: "By link" };
const LEVELS = ["easy", "medium", "perfect"];

/** @param {Record<string, string>} values @returns {Api.NewOxo} */
function request({ against, level, profile, mark }) {
  if (against === "computer") return { opponent: "computer", level, mark };
  return against === "link"
    ? { by_link: true, mark }
    : { opponent_id: Number(profile) || null, mark };
}

/** @param {Api.OxoView} game */
function unfinishedRow(game) {
  const title = game.seat_is_free ? "Nobody has joined" : `Against ${farSeat(game).name}`;
  return h(
    "li",
    h("span.caption", h("strong", title), h("small", headline(game))),
    h(
      "a.button",
      { href: `#/oxo/${game.id}`, "aria-label": `Carry on: ${title}`, onclick: dropSecondTap },
      "Carry on",
    ),
  );
}

/** @param {App.Visit} visit */
export async function newOxoPage({ me }) {
  const unfinished = await api.get("/oxo");
  const others = me.isOwner ? me.profiles.filter(({ id }) => id !== me.player_id) : [];
  const names = others.map(({ id, name }) => [String(id), name]);
  const level = choice("Level", "level", LEVELS, "medium", capitalised);
  const profile = select("Second player", "profile", [["", "A guest"], ...names]);
  const element = form(
    async (values) => go(`/oxo/${(await api.post("/oxo", request(values))).id}`),
    choice("Opponent", "against", Object.keys(OPPONENTS), "computer", (key) => OPPONENTS[key]),
    level,
    profile,
    choice("Your mark (X goes first)", "mark", ["X", "O"], "X"),
    submitButton("Play", { class: "primary" }),
  );

  function showWhatApplies() {
    const { against } = valuesOf(element);
    level.hidden = against !== "computer";
    profile.hidden = against !== "here" || !names.length;
  }
  element.addEventListener("change", showWhatApplies);
  showWhatApplies();
  return h(
    "div.narrow.stack",
    h("div.card.stack", h("h1", "Noughts and Crosses"), element),
    unfinished.length > 0 &&
      card("Unfinished games by link", h("ul.rows", unfinished.map(unfinishedRow))),
  );
}
