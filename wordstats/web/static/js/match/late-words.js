import { api, persist } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { report } from "../lib/messages.js";
import { sendUnsentWords } from "../word-game/connection.js";

/**
 * Names the words of a finished game that reached the server too late, once it has had them all.
 * @param {number} gameId @param {AbortSignal} signal
 */
export function lateWords(gameId, signal) {
  const element = h("p.note.late", { role: "status" });

  async function show() {
    await sendUnsentWords(gameId);
    const { line } = await persist(() => api.get(`/games/${gameId}/late`), signal);
    setText(element, line);
  }

  show().catch(report);
  return element;
}
