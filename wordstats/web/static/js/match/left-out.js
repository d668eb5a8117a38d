// The pages of someone who has no match to play: they were put out, or it was called off.

/** @import { MatchVisit, PhaseView } from "./page.js" */
import { fill, h, setText, whenChanged } from "../lib/dom.js";
import { primaryButton } from "../parts/controls.js";
import { ownGameLink, rematchOffer } from "./onward.js";
import { noticeBoard } from "./room.js";

const homeLink = () => h("a.button", { href: "#/" }, "Home");

/** @param {MatchVisit} visit @returns {PhaseView} */
export function putOutView({ match, act }) {
  const [title, notices, ways] = [h("h1"), noticeBoard(), h("div.row")];
  const joinButton = primaryButton("Join again", () => act("join"));
  /** @type {(gameId: number | null) => void} */
  const showWays = whenChanged(() => fill(ways, joinButton, ownGameLink(match), homeLink()));
  return {
    element: h("div.card.narrow.stack", title, notices.element, ways),
    show(latest) {
      match = latest;
      setText(title, match.title);
      notices.show(match.notices);
      joinButton.hidden = !match.may.includes("join");
      showWays(match.own_game_id);
    },
  };
}

/** @param {MatchVisit} visit @returns {PhaseView} */
export function calledOffView({ match }) {
  const [notices, rematch] = [noticeBoard(), rematchOffer(match)];
  return {
    element: h(
      "div.card.narrow.stack",
      h("h1", `${match.title} was called off`),
      h("p.muted", "Any other match that is open is on the home page."),
      notices.element,
      h("div.row", homeLink(), rematch.elements),
    ),
    show(latest) {
      notices.show(latest.notices);
      rematch.show(latest);
    },
  };
}
