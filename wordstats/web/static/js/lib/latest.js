import { sleep } from "./timing.js";

const PAUSE_MS = 250;

/**
 * For what follows typing: asks once the typing pauses, and shows only the latest answer.
 * @template T
 * @param {() => Promise<T>} read @param {(answer: T) => void} show
 * @param {(error: unknown) => void} onError
 */
export function whenTypingPauses(read, show, onError) {
  let latest = 0;
  return async () => {
    const mine = ++latest;
    await sleep(PAUSE_MS);
    if (mine !== latest) return;
    try {
      const answer = await read();
      if (mine === latest) show(answer);
    } catch (error) {
      if (mine === latest) onError(error);
    }
  };
}
