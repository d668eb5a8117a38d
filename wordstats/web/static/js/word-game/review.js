// The results of a game, straight after it or from the statistics.

import { api } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { holdInput } from "../lib/keys.js";
import { go, reopen, setAddress } from "../lib/router.js";
import { button, card, primaryButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { codeField, textField } from "../parts/share.js";
import { highlightsDrawing, offerButton, sectionCard } from "../stats/sections.js";
import { withheldCard } from "../stats/withheld.js";
import { CAN_BE_UNDONE, offerUndo } from "../undo/offer.js";
import { sendUnsentWords } from "./connection.js";
import { explorer } from "./explorer.js";
import { HouseRules } from "./house-rules.js";
import { playAgain, resumeGame } from "./start.js";

/** @param {App.Visit} visit */
export async function reviewPage({ id, me, query, signal }) {
  await sendUnsentWords(id);
  const review = await api.get(`/games/${id}/review`);
  const rules = review.may.includes("make_rule") ? await HouseRules.of(review) : null;
  async function reveal() {
    await api.post(`/games/${id}/reveal`);
    reopen();
  }
  if (query.fresh && !signal.aborted) {
    holdInput();
    setAddress(`/review/${id}`);
  }
  return h(
    "div.stack.roomy",
    summary(review, me),
    review.withheld ? withheldCard(review.withheld, reveal) : explorer(review, rules),
    h(
      "div.sections.report",
      review.report.closer_look.map((section) => sectionCard(section, me)),
      review.postcard && shareCard(review.postcard, review),
      review.disputed.length > 0 && rules && refusedCard(review, rules),
    ),
    me.isOwner && button("Delete this game…", () => deleteGame(review), { class: "small" }),
  );
}

/** @param {Api.ReviewView} review */
async function deleteGame({ id, player, date, score }) {
  const game = `${player}’s game of ${date}, which scored ${score}`;
  const body = [h("p", `${game}, and its words leave the statistics.`), h("p", CAN_BE_UNDONE)];
  if (!(await ask({ title: `Delete game ${id}?`, body, yes: "Delete", isRisky: true }))) return;
  await api.delete(`/games/${id}`);
  await offerUndo("delete_game", String(id), "/stats/games");
  go("/stats/games", { replace: true });
}

/** @param {Api.ReviewView} review @param {App.Me} me */
function summary(review, me) {
  const { text, round_id: round } = review;
  const { lead } = review.report;
  const date = !review.name.includes(review.date) && review.date;
  return h(
    "section.card.summary",
    h(
      "p.total",
      { "aria-hidden": "true" },
      h("strong", review.score),
      Math.abs(review.score) === 1 ? "point" : "points",
    ),
    h(
      "div.headline",
      h("p", h("span.kind", review.name), review.rank && h("span.rank", review.rank)),
      h("h1", { "aria-describedby": "score-line" }, text.ending),
      h("p", { id: "score-line" }, text.score),
      h(
        "p.muted",
        [review.player, date].filter(Boolean).join(" · "),
        h("span.game-terms", ` · ${review.terms}`),
      ),
    ),
    h("div.lead", highlightsDrawing(lead, lead.offer && offerButton(lead.offer, me))),
    h(
      "div.row.next-steps",
      round === null
        ? nextButton(review)
        : h("a.button.primary", { href: `#/round/${round}` }, "Back to the round"),
      review.is_daily && review.postcard && shareButton(),
      h("a.button", { href: "#/" }, "Home"),
    ),
    h(
      "ul.findings",
      lead.notes.filter((line) => line !== review.withheld?.line).map((line) => h("li", line)),
    ),
  );
}

/** A short cut to the share card, whose field is what a page on plain HTTP must copy from. */
function shareButton() {
  return button("Share", () => {
    const share = byId("share");
    share.scrollIntoView({ block: "center" });
    share.querySelector("button")?.click();
  });
}

/** @param {string} postcard @param {Api.ReviewView} review */
function shareCard(postcard, { code, rerolls }) {
  return h(
    "section.card.stack",
    { id: "share" },
    h("h2", "Challenge someone"),
    textField("Your result, to paste into a chat", postcard, "Copy result"),
    code && codeField(rerolls ? "Share code of the first board" : "Share code", code),
  );
}

/** @param {Api.ReviewView} review */
function nextButton({ id, may, list_board }) {
  const again = list_board?.next_board ?? "Play again";
  if (may.includes("again")) return primaryButton(again, () => playAgain(id));
  if (may.includes("resume")) return primaryButton("Resume", () => resumeGame(id));
  return (
    may.includes("play") && h("a.button.primary", { href: `#/game/${id}` }, "Back to the game")
  );
}

/** @param {Api.ReviewView} review @param {HouseRules} rules */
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
