import { api, persist } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";
import { MoveQueue } from "../lib/timing.js";

/**
 * @typedef {object} Listener
 * @property {(game: Api.Game) => void} onGame
 * @property {(reply: Api.WordReply, wasResent: boolean) => void} onReply
 * @property {(word: string) => void} onDelay
 * @property {(word: string, error: unknown) => void} onLost
 */

/**
 * A game has one queue even if its page is left and opened again, so its words stay in order.
 * @type {Map<number, Connection>}
 */
const connections = new Map();

/** One game's line to the server. Moves go in order, and words are kept until they are answered. */
export class Connection {
  #id;
  #queue = new MoveQueue();
  #listener;

  /** @param {number} id @param {Listener} listener */
  static open(id, listener) {
    const connection = connections.get(id) ?? new Connection(id, listener);
    connections.set(id, connection);
    connection.#listener = listener;
    return connection;
  }

  /** @param {number} id @param {Listener} listener */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    for (const word of this.unsent) this.#send(word, { wasResent: true });
  }

  get unsent() {
    return recall(`unsent/${this.#id}`) ?? [];
  }

  /** @param {string} word */
  play(word) {
    remember(`unsent/${this.#id}`, [...this.unsent, word]);
    this.#send(word);
  }

  // Each other move waits for the words before it, and resolves to the server's reply.

  /** @param {"pause" | "resume" | "quit"} name */
  move(name) {
    return this.#queue.add(() => api.post(`/games/${this.#id}/${name}`));
  }

  /** @param {number} rerolls How many the game has had. */
  reroll(rerolls) {
    return this.#queue.add(() => api.post(`/games/${this.#id}/reroll`, { rerolls }));
  }

  hint() {
    return this.#queue.add(() => api.post(`/games/${this.#id}/hint`));
  }

  refresh() {
    const read = () => api.get(`/games/${this.#id}`);
    return this.#queue.look(read, (game) => this.#listener.onGame(game));
  }

  /** @param {string} word */
  #send(word, { wasResent = false } = {}) {
    /** @param {number} attempt */
    const post = (attempt) => {
      wasResent ||= attempt > 1;
      if (attempt === 2) this.#listener.onDelay(word);
      return api.post(`/games/${this.#id}/words`, { word });
    };
    const forget = () => remember(`unsent/${this.#id}`, this.unsent.slice(1));
    this.#queue.add(() =>
      persist(post)
        .finally(forget)
        .then(
          (reply) => {
            this.#noteRefusal(reply);
            this.#listener.onReply(reply, wasResent);
          },
          (error) => this.#listener.onLost(word, error),
        )
        .catch(reportError),
    );
  }

  /** @param {Api.WordReply} reply */
  #noteRefusal({ word, reason }) {
    if (reason !== "not_in_dictionary") return;
    remember(`unknown/${this.#id}`, [...new Set([...unknownWords(this.#id), word])]);
  }
}

/**
 * The words that the dictionary refused in a game played in this tab.
 * @param {number} id
 */
export const unknownWords = (id) => recall(`unknown/${id}`) ?? [];
