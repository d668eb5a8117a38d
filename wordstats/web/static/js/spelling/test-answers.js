// A pupil's answers on their way to the server. Each keeps the number that it was typed under.

import { api, persist } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { messageOf } from "../lib/errors.js";
import { recall, remember } from "../lib/memory.js";
import { guardLeaving } from "../lib/router.js";
import { MoveQueue } from "../lib/timing.js";
import { ask } from "../parts/dialog.js";

const mayLeave = () =>
  ask({
    title: "Your answers are still being saved",
    body: h("p", "If you leave, they wait until you open the test again in this tab."),
    yes: "Leave",
    no: "Stay",
    isRisky: true,
  });

/**
 * It begins with any that this tab could not send before. `settled` hears what became of each.
 * @param {number} id @param {AbortSignal} signal
 * @param {(answer: App.TestAnswer, outcome: Api.SheetOfTest | string) => void} settled
 *   The outcome is the new sheet, or why the answer was refused.
 */
export function answerQueue(id, signal, settled) {
  const moves = new MoveQueue();
  /** @type {App.TestAnswer[]} */
  const unsent = [];

  /** @param {App.TestAnswer} answer */
  async function send(answer) {
    unsent.push(answer);
    remember(`answers/${id}`, unsent);
    // Once the page is left, the tab may be another player's.
    const post = async () => (signal.aborted ? "" : api.post(`/tests/${id}/answers`, answer));
    const outcome = await moves.add(() => persist(post, signal)).catch(messageOf);
    if (signal.aborted) return;
    unsent.splice(unsent.indexOf(answer), 1);
    remember(`answers/${id}`, unsent);
    settled(answer, outcome);
  }

  for (const answer of recall(`answers/${id}`) ?? []) send(answer);
  guardLeaving(signal, () => unsent.length > 0, mayLeave);
  return { send, unsent, moves };
}
