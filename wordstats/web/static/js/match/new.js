import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { choice, form, submitButton } from "../parts/controls.js";
import { settingChoice } from "../parts/setting.js";

export async function newMatchPage() {
  const settings = await api.get("/settings");
  const dictionaries = settings.choices.dictionary.filter((name) => name !== "none");
  const dictionary = dictionaries.find((name) => name === settings.dictionary) ?? dictionaries[0];

  /** @param {Record<string, string>} values */
  async function open({ minutes, size, dictionary, part }) {
    const terms = { minutes: Number(minutes), size: Number(size), dictionary };
    const match = await api.post("/matches", terms);
    if (part === "Watch") await api.post(`/matches/${match.id}/leave`);
    go(`/match/${match.id}`, { replace: true });
  }

  return h(
    "div.card.narrow.stack",
    h("h1", "Host a match"),
    h("p.muted", "Everyone gets the same board and the same clock."),
    form(
      open,
      settingChoice("minutes", settings.choices.minutes, settings.minutes),
      settingChoice("size", settings.choices.size, settings.size),
      settingChoice("dictionary", dictionaries, dictionary),
      choice("You will", "part", ["Play", "Watch"], "Play"),
      submitButton("Open the lobby", { class: "primary" }),
    ),
  );
}
