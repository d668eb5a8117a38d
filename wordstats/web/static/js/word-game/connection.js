import { api, persist } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";
import { MoveQueue } from "../lib/timing.js";

// A game has one queue even if its page is left and opened again, so its words stay in order.
const connections = new Map();

/** One game's line to the server. Moves go in order, and words are kept until they are answered. */
export class Connection {
  #id;
  #queue = new MoveQueue();
  #listener;

  /**
   * The listener has `onGame(game)` and, for words, `onReply(reply, wasResent)`, `onDelay(word)`
   * and `onLost(word, error)`.
   */
  static open(id, listener) {
    if (!connections.has(id)) connections.set(id, new Connection(id));
    const connection = connections.get(id);
    connection.#listener = listener;
    return connection;
  }

  constructor(id) {
    this.#id = id;
    this.unsent.forEach((word) => this.#send(word, { wasResent: true }));
  }

  get unsent() {
    return recall(`unsent/${this.#id}`, []);
  }

  play(word) {
    remember(`unsent/${this.#id}`, [...this.unsent, word]);
    this.#send(word);
  }

  /** Any other move. It waits for the words before it, and resolves to the server's reply. */
  move(name, body) {
    return this.#queue.add(() => api.post(`/games/${this.#id}/${name}`, body));
  }

  refresh() {
    const read = () => api.get(`/games/${this.#id}`);
    return this.#queue.look(read, (game) => this.#listener.onGame(game));
  }

  #send(word, { wasResent = false } = {}) {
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

  #noteRefusal({ word, reason }) {
    if (reason !== "not_in_dictionary") return;
    remember(`unknown/${this.#id}`, [...new Set([...unknownWords(this.#id), word])]);
  }
}

/** The words that the dictionary refused in a game played in this tab. */
export const unknownWords = (id) => recall(`unknown/${id}`, []);
