/** @import { PhaseView, MatchVisit } from "./page.js" */
import { api } from "../lib/api.js";
import { fill, h, setText, whenChanged } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { counted, terms } from "../lib/text.js";
import { button, card, primaryButton } from "../parts/controls.js";
import { sharedLink } from "../parts/share.js";
import { rules } from "../word-game/start.js";

/**
 * The owner's link lets newcomers in too. It is kept, so that a reload does not make another.
 * @param {Api.Match} match @param {App.Me} me
 */
async function entrance(match, me) {
  if (!me.isOwner) return `${me.base_url}/`;
  const url = recall(`invitation/${match.id}`) ?? (await api.post("/links", {})).url;
  remember(`invitation/${match.id}`, url);
  return url;
}

/** @param {Api.Match} match @param {App.Me} me */
export async function joinCard(match, me) {
  const url = `${await entrance(match, me)}#/match/${match.id}/join`;
  return h(
    "section.card.stack.entrance",
    h("h2", "Scan to join"),
    await sharedLink("Link to this match", url, me),
    !me.isOwner && h("p.muted", "It works for anyone who has already been let in to this server."),
  );
}

/** @param {MatchVisit} visit @returns {Promise<PhaseView>} */
export async function lobbyView({ match, me, act }) {
  const count = h("h2", { "aria-live": "polite" });
  const names = h("ul.chips.names");
  const joinButton = button("", () => act(match.joined ? "leave" : "join"));
  /** @type {(standings: Api.Standing[]) => void} */
  const showNames = whenChanged((standings) => {
    setText(count, standings.length ? counted(standings.length, "player") : "Nobody yet");
    fill(
      names,
      standings.map(({ player, you }) => h("li.chip", player, you && h("small", "you"))),
    );
  });

  const [link, lesson] = [await joinCard(match, me), card("How to play", rules())];
  const element = h(
    "div.lobby.stack.roomy",
    h("header", h("h1", `${match.host}’s match`), h("p.muted", terms(match))),
    h(
      "div.columns.gathering",
      h(
        "section.card.stack",
        count,
        names,
        !match.can_start && h("p.muted", `Waiting for ${match.host} to start.`),
        h("div.row", match.can_start && primaryButton("Start", () => act("start")), joinButton),
      ),
      match.can_start ? [link, lesson] : [lesson, link],
    ),
  );

  /** @param {Api.Match} latest */
  function show(latest) {
    match = latest;
    showNames(match.standings);
    setText(joinButton, match.joined ? "Just watch" : "Join");
    joinButton.classList.toggle("primary", !match.joined && !match.can_start);
  }
  return { element, show };
}
