// A match, from its lobby to its ranking.

import { api, persist } from "../lib/api.js";
import { fill, h, mount, setText, whenChanged } from "../lib/dom.js";
import { holdInput } from "../lib/keys.js";
import { announce, report } from "../lib/messages.js";
import { setAddress } from "../lib/router.js";
import { MoveQueue, poll } from "../lib/timing.js";
import { primaryButton } from "../parts/controls.js";
import { Feed } from "./feed.js";
import { lobbyView } from "./lobby.js";
import { ownGameLink, rematchOffer } from "./next-steps.js";
import { rankingView } from "./ranking.js";
import { noticeBoard } from "./room.js";
import { playingView, watchingView } from "./running.js";

/**
 * @typedef {object} MatchVisit What a phase's view is built from.
 * @property {Api.MatchView} match
 * @property {Api.GameView | null} game The player's own, if it came with the match.
 * @property {() => boolean} isLive Whether the server is pushing the match's changes.
 * @property {App.Me} me
 * @property {(name: "join" | "leave" | "start" | "call-off") => Promise<void>} act
 * @property {(name: "put-out" | "let-back", whom: Api.PutOut) => Promise<void>} actOn
 * @property {AbortSignal} signal Aborts when the phase is over.
 */
/** @typedef {{ element: Element, show: (match: Api.MatchView) => void }} PhaseView */
/**
 * @typedef {object} Phase
 * @property {(visit: MatchVisit) => PhaseView | Promise<PhaseView>} view
 * @property {number} pollMs While nothing is pushed.
 * @property {string} [news]
 */

// Only asking shows that someone is in a lobby: a dead connection can look open for minutes.
/** @param {Api.MatchView} match */
function attendingMs({ host, may }) {
  if (!host) return 0;
  return may.includes("start") ? 8000 : 16_000;
}

/** @type {Record<"lobby" | "playing" | "watching" | "over" | "putOut" | "calledOff", Phase>} */
const PHASES = {
  lobby: { view: lobbyView, pollMs: 500 },
  playing: { view: playingView, pollMs: 1000, news: "The match has begun." },
  watching: { view: watchingView, pollMs: 1000, news: "The match has begun." },
  over: { view: rankingView, pollMs: 1500 },
  putOut: { view: putOutView, pollMs: 1500, news: "You have been put out." },
  calledOff: { view: calledOffView, pollMs: 1500 },
};

/** @param {Api.MatchView} match */
function phaseOf(match) {
  if (match.called_off) return PHASES.calledOff;
  if (match.is_put_out && match.stage !== "over") return PHASES.putOut;
  if (match.stage !== "running") return PHASES[match.stage];
  return match.game_id ? PHASES.playing : PHASES.watching;
}

/** @param {App.Visit} visit */
export async function matchPage({ id, me, signal }) {
  let askedAt = 0;
  let askAfterMs = 0;
  function read() {
    askedAt = performance.now();
    return api.get(`/matches/${id}`);
  }
  const queue = new MoveQueue();
  const outlet = h("div");
  /** @type {{ phase: Phase, life: AbortController, view?: PhaseView } | undefined} */
  let current;

  /** @type {MatchVisit["act"]} */
  const act = (name) => queue.add(async () => show(await api.post(`/matches/${id}/${name}`)));
  /** @type {MatchVisit["actOn"]} */
  const actOn = (name, { player_id }) =>
    queue.add(async () => show(await api.post(`/matches/${id}/${name}`, { player_id })));

  /** @param {Api.MatchView} match @param {Api.GameView | null} game */
  async function show(match, game = null) {
    const phase = phaseOf(match);
    askAfterMs = attendingMs(match);
    if (signal.aborted) return;
    if (phase === current?.phase) return current.view?.show(match);

    const before = current;
    const life = new AbortController();
    signal.addEventListener("abort", () => life.abort());
    current = { phase, life };
    const build = () => phase.view({ match, game, isLive, me, act, actOn, signal: life.signal });
    /** @param {unknown} error */
    const giveUp = (error) => {
      if (current?.life === life) current = undefined; // The next look tries again.
      life.abort();
      throw error;
    };
    const view = await persist(build, life.signal)
      .catch(giveUp)
      .finally(() => before?.life.abort());
    if (life.signal.aborted) return;
    current.view = view;
    view.show(match);
    mount(outlet, view.element);
    if (before?.phase === PHASES.playing) holdInput();
    if (before && phase.news) announce(phase.news);
  }

  /** @type {Feed | undefined} */
  let feed;
  const isLive = () => feed?.isLive ?? false;

  function refresh() {
    const isDue = performance.now() - askedAt > askAfterMs;
    const mustAsk = !isLive() || !current || (current.phase === PHASES.lobby && isDue);
    return mustAsk && queue.look(read, (match) => show(match).catch(report));
  }

  await show(await read());
  // In turn with moves, so that the slow answer to one cannot undo what was pushed after it.
  feed = new Feed(id, signal, (match, game) => queue.add(() => show(match, game)).catch(report));
  poll(signal, () => (current?.phase ?? PHASES.over).pollMs, refresh);
  return outlet;
}

/**
 * Where a lobby's link leads. Someone who cannot join is told why, and may still look.
 * @param {App.Visit} visit
 */
export async function joinMatchPage(visit) {
  const { id, signal } = visit;
  await persist(() => api.post(`/matches/${id}/join`), signal).catch(report);
  if (signal.aborted) return null;
  setAddress(`/match/${id}`); // Not opened afresh: a class joins all at once.
  return matchPage(visit);
}

const homeLink = () => h("a.button", { href: "#/" }, "Home");

/** @param {MatchVisit} visit @returns {PhaseView} */
function putOutView({ match, act }) {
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
function calledOffView({ match }) {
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
