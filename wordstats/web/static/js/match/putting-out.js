// Putting a player out of a match, and letting them back. The player is chosen in a dialog, since
// a list that is always changing would put the wrong name under a finger.

/** @import { MatchVisit } from "./page.js" */
import { h } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { button, select } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";

/**
 * @param {Api.PutOut[]} players @param {{ title: string, text: string, yes: string }} question
 */
async function choose(players, { title, text, yes }) {
  const byName = [...players].sort((one, other) => one.player.localeCompare(other.player));
  const options = byName.map(({ player_id, player }) => [String(player_id), player]);
  const field = select("Player", "player", [["", "Choose a player"], ...options]);
  if (!(await ask({ title, body: [field, h("p.muted", text)], yes, isRisky: true }))) return null;
  const id = Number(field.querySelector("select")?.value);
  const chosen = players.find(({ player_id }) => player_id === id);
  if (!chosen) notify("Nobody was chosen, so nothing has changed.");
  return chosen;
}

/** @param {Pick<MatchVisit, "match" | "actOn">} visit */
export function puttingOut({ match, actOn }) {
  const others = () => match.standings.filter(({ you }) => !you);

  async function putOut() {
    const chosen = await choose(others(), {
      title: "Put someone out of this match?",
      text: "They stay out, of its rematches too, unless you let them back.",
      yes: "Put out",
    });
    if (!chosen) return;
    await actOn("put-out", chosen);
    notify(`${chosen.player} is out.`);
  }

  async function letBack() {
    const chosen = await choose(match.put_out, {
      title: "Let someone back in?",
      text: "They keep any words that they had found.",
      yes: "Let back",
    });
    if (!chosen) return;
    await actOn("let-back", chosen);
    notify(`${chosen.player} is back in.`);
  }

  const [outButton, backButton] = [button("Put out…", putOut), button("Let back…", letBack)];
  return {
    buttons: [outButton, backButton],
    /** @param {Api.MatchView} latest */
    show(latest) {
      match = latest;
      outButton.hidden = !match.may.includes("put_out") || !others().length;
      backButton.hidden = !match.put_out.length;
    },
  };
}
