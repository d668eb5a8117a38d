// The results of a game, straight after it or from the statistics.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { holdInput } from "../lib/keys.js";
import { recall } from "../lib/memory.js";
import { setAddress } from "../lib/router.js";
import { boardSize, counted } from "../lib/text.js";
import { card, primaryButton } from "../parts/controls.js";
import { copyField } from "../parts/share.js";
import { unknownWords } from "./connection.js";
import { explorer } from "./explorer.js";
import { houseRuleButton } from "./house-rules.js";
import { resumeGame, startGame } from "./start.js";

/** @param {App.Visit} visit */
export async function reviewPage({ id, me, query, signal }) {
  const review = await api.get(`/games/${id}/review`);
  if (query.fresh && !signal.aborted) {
    holdInput();
    setAddress(`/review/${id}`);
  }
  return h(
    "div.stack.roomy",
    summary(review, me),
    explorer(review),
    h(
      "div.columns",
      refusedCard(unknownWords(review.id)),
      review.code && card("Challenge someone to this board", copyField("Share code", review.code)),
    ),
  );
}

/** @param {Api.Review} review @param {App.Me} me */
function summary(review, me) {
  const { text } = review;
  const time = review.minutes ? counted(review.minutes, "minute") : "untimed";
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
      h("h1", { "aria-describedby": "score-line" }, text.ending),
      h("p", { id: "score-line" }, text.score),
      h("p.muted", [review.player, review.date, boardSize(review.size), time].join(" · ")),
    ),
    h(
      "ul.findings",
      [...text.findings, ...text.rerolls].map((line) => h("li", line)),
    ),
    h("div.row", nextButton(review, me), h("a.button", { href: "#/" }, "Home")),
  );
}

/** @param {Api.Review} review @param {App.Me} me */
function nextButton(review, me) {
  if (["paused", "running"].includes(review.state)) {
    return review.player === me.player && primaryButton("Resume", () => resumeGame(review.id));
  }
  const like = { size: review.size, minutes: review.minutes, untimed: !review.minutes };
  return primaryButton("Play again", () => startGame(me, recall(`again/${review.id}`) ?? like));
}

/** @param {string[]} words */
function refusedCard(words) {
  return (
    words.length > 0 &&
    card(
      "Not in the dictionary",
      h("p.muted", "Allow a word, and it counts from your next game."),
      h(
        "div.row",
        words.map((word) => houseRuleButton(word, { allow: true })),
      ),
    )
  );
}
