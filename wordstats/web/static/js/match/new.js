import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { choice, form, submitButton } from "../parts/controls.js";
import { chosenSettings, settingField } from "../parts/setting.js";

export async function newMatchPage() {
  const rows = await api.get("/matches/form");

  /** @param {Record<string, string>} values */
  async function open(values) {
    const match = await api.post("/matches", chosenSettings(rows, values));
    if (values.part === "Watch") await api.post(`/matches/${match.id}/leave`);
    go(`/match/${match.id}`, { replace: true });
  }

  return h(
    "div.card.narrow.stack",
    h("h1", "Host a match"),
    h("p.muted", "Everyone gets the same board and the same clock."),
    form(
      open,
      rows.map(settingField),
      choice("You will", "part", ["Play", "Watch"], "Play"),
      submitButton("Open the lobby", { class: "primary" }),
    ),
  );
}
