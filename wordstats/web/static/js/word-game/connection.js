import { api, persist } from "../lib/api.js";
import { ApiError } from "../lib/errors.js";
import { recall, remember } from "../lib/memory.js";
import { MoveQueue } from "../lib/timing.js";

/**
 * @typedef {object} Listener
 * @property {(game: Api.GameView) => void} [onGame]
 * @property {(reply: Api.WordReply, wasResent: boolean) => void} [onReply]
 * @property {(word: string) => void} [onDelay]
 * @property {(word: string, error: unknown) => void} [onHeld] It goes when play goes on.
 * @property {(word: string, error: unknown) => void} [onLost]
 */

const PAUSED = 409;
const TAKEN_OVER = 423;
const SLOW_MS = 250;
const MOST_AHEAD = 3; // A browser has only six connections to a host.

/**
 * A game has one queue even if its page is left and opened again, so its words stay in order.
 * @type {Map<number, Connection>}
 */
const connections = new Map();

/** One game's line to the server. Moves go in order, and words are kept until they are answered. */
export class Connection {
  /** @type {Listener} */
  listener = {};
  #id;
  #queue = new MoveQueue();
  /** @type {Promise<void> | null} */
  #sending = null;
  /** @type {AbortController | null} */
  #pausing = null;
  /** The server may have these already, since only their answers may have been lost. */
  #tried;
  /** When the word that is waiting for its answer was first sent. @type {number | null} */
  #sentAt = null;
  /** Words sent before their turn. @type {Map<string, Promise<Api.WordReply | null>>} */
  #ahead = new Map();
  #unansweredAhead = 0;

  /** @param {number} id */
  static to(id) {
    const connection = connections.get(id) ?? new Connection(id);
    connections.set(id, connection);
    return connection;
  }

  /** @param {number} id */
  constructor(id) {
    this.#id = id;
    this.#tried = new Set(this.unsent);
  }

  get unsent() {
    return recall(`unsent/${this.#id}`) ?? [];
  }

  /** Whether a pause has been asked for, and not yet answered. */
  get isPausing() {
    return this.#pausing !== null;
  }

  /** @param {string} word */
  play(word) {
    remember(`unsent/${this.#id}`, [...this.unsent, word]);
    this.sendWords();
    this.#sendAhead();
  }

  /** Resolves once every word is answered, or the game cannot take the next one just now. */
  async sendWords() {
    if (this.unsent.length) this.#sending ??= this.#queue.add(() => this.#sendAll());
    await this.#sending;
  }

  // Each other move waits for the words before it, and resolves to the server's reply.

  /**
   * Tries until the server answers. It resolves to null if `resume` comes first.
   * A page that is about to be frozen cannot wait its turn, and pauses `atOnce`. Nor does a pause
   * wait behind a slow word, since the clock stops when it arrives.
   */
  async pause({ atOnce = this.#isSlow() } = {}) {
    this.#pausing?.abort();
    const pausing = new AbortController();
    this.#pausing = pausing;
    const early = atOnce ? api.postOnLeaving(`/games/${this.#id}/pause`).catch(() => null) : null;
    const post = () => (pausing.signal.aborted ? null : api.post(`/games/${this.#id}/pause`));
    try {
      const game = await this.#queue.add(async () => (await early) ?? persist(post));
      return pausing.signal.aborted ? null : game;
    } finally {
      if (this.#pausing === pausing) this.#pausing = null;
    }
  }

  resume() {
    const post = () => api.post(`/games/${this.#id}/resume`);
    const mayHavePaused = this.isPausing; // The board is back, so the server has to follow.
    this.#pausing?.abort();
    this.#pausing = null;
    return this.#queue.add(mayHavePaused ? () => persist(post) : post);
  }

  quit() {
    return this.#queue.add(() => api.post(`/games/${this.#id}/quit`));
  }

  /** @param {number} rerolls How many the game has had. */
  reroll(rerolls) {
    return this.#queue.add(() => api.post(`/games/${this.#id}/reroll`, { rerolls }));
  }

  hint() {
    return this.#queue.add(() => api.post(`/games/${this.#id}/hint`));
  }

  keepLooking() {
    return this.#queue.add(() => api.post(`/games/${this.#id}/keep-looking`));
  }

  stopLooking() {
    return this.#queue.add(() => api.post(`/games/${this.#id}/stop-looking`));
  }

  refresh() {
    const read = () => api.get(`/games/${this.#id}`);
    return this.#queue.look(read, (game) => this.listener.onGame?.(game));
  }

  async #sendAll() {
    try {
      let isTaking = true;
      while (isTaking && this.unsent.length) isTaking = await this.#send(this.unsent[0]);
    } finally {
      this.#sending = null;
    }
  }

  #isSlow() {
    return this.#sentAt !== null && performance.now() - this.#sentAt > SLOW_MS;
  }

  /** A word is judged by when it reaches the server, so none waits here behind a slow one. */
  #sendAhead() {
    const [first, ...rest] = this.unsent;
    for (const word of this.#isSlow() ? rest : []) {
      if (this.#unansweredAhead >= MOST_AHEAD) return;
      if (word !== first && !this.#ahead.has(word)) this.#ahead.set(word, this.#tryOnce(word));
    }
  }

  /** @param {string} word */
  async #tryOnce(word) {
    this.#unansweredAhead++;
    try {
      return await api.post(`/games/${this.#id}/words`, { word });
    } catch {
      this.#tried.add(word); // It goes again in its turn, which reports any error.
      return null;
    } finally {
      this.#unansweredAhead--;
      this.#sendAhead();
    }
  }

  /** Whether the word has been dealt with. @param {string} word */
  async #send(word) {
    /** @param {number} attempt */
    const post = (attempt) => {
      if (attempt === 2) {
        this.#tried.add(word);
        this.listener.onDelay?.(word);
        this.#sendAhead();
      }
      return api.post(`/games/${this.#id}/words`, { word });
    };
    const forget = () => remember(`unsent/${this.#id}`, this.unsent.slice(1));
    this.#sentAt = performance.now();
    try {
      const ahead = this.#ahead.get(word);
      const reply = (ahead && (await ahead)) ?? (await persist(post));
      forget();
      const wasResent = this.#tried.delete(word);
      this.listener.onReply?.(reply, wasResent);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.endsThePage || [PAUSED, TAKEN_OVER].includes(error.status)) {
        this.listener.onHeld?.(word, error);
        return false;
      }
      forget();
      this.listener.onLost?.(word, error);
    } finally {
      this.#sentAt = null;
      this.#ahead.delete(word);
    }
    return true;
  }
}

/**
 * Sends the words that this tab still holds for a game. Wait for it before reading the results,
 * which name those that came too late.
 * @param {number} id
 */
export const sendUnsentWords = (id) => Connection.to(id).sendWords();
