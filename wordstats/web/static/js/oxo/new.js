import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { capitalised } from "../lib/text.js";
import { choice, form, select, submitButton, valuesOf } from "../parts/controls.js";

/** @type {Record<string, string>} */
const OPPONENTS = { computer: "Computer", here: "At this screen", link: "By link" };
const LEVELS = ["easy", "medium", "perfect"];

/** @param {Record<string, string>} values @returns {Api.NewOxo} */
function request({ against, level, profile, mark }) {
  if (against === "computer") return { opponent: "computer", level, mark };
  return against === "link" ? { by_link: true, mark } : { opponent: profile || null, mark };
}

/** @param {App.Visit} visit */
export async function newOxoPage({ me }) {
  const others = me.isOwner ? await api.get("/players") : [];
  const names = others.map(({ name }) => [name, name]).filter(([name]) => name !== me.player);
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
  return h("div.card.narrow.stack", h("h1", "Noughts and Crosses"), element);
}
