// The results of a game, straight after it or from the statistics.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { holdInput } from "../lib/keys.js";
import { setAddress } from "../lib/router.js";
import { card, primaryButton } from "../parts/controls.js";
import { codeField } from "../parts/share.js";
import { sendUnsentWords } from "./connection.js";
import { explorer } from "./explorer.js";
import { HouseRules } from "./house-rules.js";
import { playAgain, resumeGame } from "./start.js";

/** @param {App.Visit} visit */
export async function reviewPage({ id, query, signal }) {
  await sendUnsentWords(id);
  const review = await api.get(`/games/${id}/review`);
  const rules = review.may.includes("make_rule")
    ? new HouseRules((await api.get("/house-rules")).own, review.text.house_rules)
    : null;
  if (query.fresh && !signal.aborted) {
    holdInput();
    setAddress(`/review/${id}`);
  }
  return h(
    "div.stack.roomy",
    summary(review),
    explorer(review, rules),
    h(
      "div.columns",
      review.disputed.length > 0 && rules && refusedCard(review, rules),
      review.code && card("Challenge someone to this board", codeField("Share code", review.code)),
    ),
  );
}

/** @param {Api.Review} review */
function summary(review) {
  const { text } = review;
  const date = !review.name.includes(review.date) && review.date;
  return h(
    "section.card.summary",
    { class: review.new_best && "best" },
    h(
      "p.total",
      { "aria-hidden": "true" },
      h("strong", review.score),
      Math.abs(review.score) === 1 ? "point" : "points",
    ),
    h(
      "div.headline",
      h("p.kind", review.name),
      h("h1", { "aria-describedby": "score-line" }, text.ending),
      h("p", { id: "score-line" }, text.score),
      h("p.muted", [review.player, date, review.terms].filter(Boolean).join(" · ")),
    ),
    h(
      "ul.findings",
      [...text.findings, ...text.rerolls].map((line) => h("li", line)),
    ),
    h("div.row", nextButton(review), h("a.button", { href: "#/" }, "Home")),
  );
}

/** @param {Api.Review} review */
function nextButton({ id, may }) {
  if (may.includes("again")) return primaryButton("Play again", () => playAgain(id));
  if (may.includes("resume")) return primaryButton("Resume", () => resumeGame(id));
  return (
    may.includes("play") && h("a.button.primary", { href: `#/game/${id}` }, "Back to the game")
  );
}

/** @param {Api.Review} review @param {HouseRules} rules */
function refusedCard({ disputed, text }, rules) {
  return card(
    "Refused words",
    h("p.muted", text.house_rules || "Allow a word, and it counts from your next game."),
    h(
      "div.row",
      disputed.map(({ word }) => rules.button(word, true)),
    ),
    h(
      "p.muted",
      "Your house rules are listed in ",
      h("a", { href: "#/settings" }, "Settings"),
      ".",
    ),
  );
}
