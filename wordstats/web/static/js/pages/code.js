import { h, hasMouse } from "../lib/dom.js";
import { field, form, submitButton, VERBATIM } from "../parts/controls.js";
import { startGame } from "../word-game/start.js";

/** @param {App.Visit} visit */
export async function codePage({ me }) {
  const input = { ...VERBATIM, name: "code", required: true, "data-focus": hasMouse() };
  return h(
    "div.card.narrow.stack",
    h("h1", "Enter a code"),
    h("p.muted", "Type the code, or paste the whole result that someone sent you."),
    form(
      ({ code }) => startGame(me, { code: code.trim() }),
      field("A friend’s share code", input),
      submitButton("Play code", { class: "primary" }),
    ),
  );
}
