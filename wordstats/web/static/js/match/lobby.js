// A match before it starts. Its host, its terms and who may do what can all change meanwhile.

/** @import { PhaseView, MatchVisit } from "./page.js" */
import { h, setText } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { counted } from "../lib/text.js";
import { button, card, primaryButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { rules } from "../word-game/start.js";
import { entrance } from "./entrance.js";
import { puttingOut } from "./putting-out.js";
import { room } from "./room.js";
import { FEW, nameList } from "./roster.js";

/** @param {Api.MatchView} match */
function waitingFor({ may, host }) {
  if (may.includes("start")) return "";
  return host ? `Waiting for ${host} to start.` : "Whoever joins becomes the host.";
}

/** @param {MatchVisit} visit @returns {PhaseView} */
export function lobbyView({ match, me, act, actOn, signal }) {
  const [count, waiting] = [h("h2", { "aria-live": "polite" }), h("p.muted", { role: "status" })];
  const [names, link] = [nameList(signal), entrance(match, me, signal)];
  const order = puttingOut({ match, actOn });
  const startButton = primaryButton("Start", () => act("start"));
  const joinButton = button("", () => act(match.may.includes("leave") ? "leave" : "join"));
  const callOffButton = button("Call off", callOff);
  const [lessonBelow, lessonBeside] = [card("How to play", rules()), card("How to play", rules())];
  lessonBelow.classList.add("spare", "lesson");
  const frame = room({
    tools: [startButton, joinButton, order.buttons, callOffButton],
    main: [
      h("section.card.stack.crowd-box", h("div.tally", count, waiting), names.element),
      lessonBelow,
    ],
    side: [link.element, lessonBeside],
  });

  async function callOff() {
    const body = h("p", "The lobby closes for everyone in it, and its link ends.");
    const question = { title: "Call off this match?", body, yes: "Call it off", no: "Keep it" };
    if (await ask({ ...question, isRisky: true })) await act("call-off");
  }

  /** @param {Api.MatchView} latest */
  function show(latest) {
    const { may, standings } = latest;
    const mayStart = may.includes("start");
    if (mayStart && !match.may.includes("start")) announce("You are now the host.");
    match = latest;
    for (const part of [frame, link, order]) part.show(match);
    setText(count, standings.length ? counted(standings.length, "player") : "Nobody yet");
    setText(waiting, waitingFor(match));
    startButton.hidden = !mayStart;
    callOffButton.hidden = !may.includes("quit");
    joinButton.hidden = !may.includes("join") && !may.includes("leave");
    setText(joinButton, may.includes("leave") ? "Just watch" : "Join");
    joinButton.classList.toggle("primary", may.includes("join") && !mayStart);
    lessonBeside.hidden = !link.element.hidden;
    lessonBelow.hidden = link.element.hidden || standings.length > FEW;
    names.show(standings);
  }
  return { element: frame.element, show };
}
