// What the server pushes about a match. Whenever it is not live, the page asks for itself.

import { queryString } from "../lib/api.js";
import { showConnection } from "../lib/messages.js";
import { shownPlayer } from "../lib/player.js";

const SILENCE_MS = 5000;
const RETRY_MS = 2000;

export class Feed {
  isLive = false;
  #id;
  #signal;
  #onNews;
  /** @type {EventSource | null} */
  #source = null;
  #timer = 0;

  /**
   * @param {number} id @param {AbortSignal} signal
   * @param {(match: Api.MatchView, game: Api.GameView | null) => void} onNews
   */
  constructor(id, signal, onNews) {
    this.#id = id;
    this.#signal = signal;
    this.#onNews = onNews;
    signal.addEventListener("abort", () => this.#close());
    document.addEventListener("visibilitychange", () => this.#open(), { signal });
    this.#open();
  }

  /** A browser has only six connections to a host, so a hidden tab gives its own up. */
  #open() {
    this.#close();
    if (this.#signal.aborted || document.hidden) return;
    const query = queryString({ as: shownPlayer() });
    const source = new EventSource(`/api/matches/${this.#id}/live${query}`);
    this.#source = source;
    /** @type {Api.MatchView | undefined} */
    let match;

    source.addEventListener("match", ({ data }) => {
      /** @type {Api.MatchEvent} */
      const event = JSON.parse(data);
      match = event.match;
      this.#hear();
      this.#onNews(match, event.game);
    });
    source.addEventListener("scores", ({ data }) => {
      if (!match) return;
      match = withScores(match, JSON.parse(data));
      this.#hear();
      this.#onNews(match, null);
    });
    source.addEventListener("beat", () => this.#hear());
    source.addEventListener("error", () => this.#giveUp());
    this.#after(SILENCE_MS, () => this.#giveUp());
  }

  #hear() {
    this.isLive = true;
    showConnection(true);
    this.#after(SILENCE_MS, () => this.#giveUp());
  }

  #giveUp() {
    this.#close();
    this.#after(RETRY_MS, () => this.#open());
  }

  #close() {
    this.isLive = false;
    this.#source?.close();
    this.#source = null;
    clearTimeout(this.#timer);
  }

  /** @param {number} ms @param {() => void} then */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(then, ms);
  }
}

/** @param {Api.MatchView} match @param {Api.ScoresView} scores @returns {Api.MatchView} */
function withScores(match, { time_left_ms, standings }) {
  const own = match.standings.find(({ you }) => you)?.player_id;
  const withYou = standings.map((standing) => ({ ...standing, you: standing.player_id === own }));
  return { ...match, time_left_ms, standings: withYou };
}
