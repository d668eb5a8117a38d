// Telling when nobody is looking at a game any more.

/* eslint-disable compat/compat, local/typed-compat -- Without a channel, each tab goes by itself. */

const BEAT_MS = 1000;
const SILENCE_MS = 2500;

/**
 * Calls `onLeave` when this page is hidden or left, unless another tab has the game on show.
 * Tabs tell each other that on a channel. Another device cannot be heard.
 * @param {number} gameId @param {AbortSignal} signal @param {() => void} onLeave
 */
export function whenLeft(gameId, signal, onLeave) {
  const channel = "BroadcastChannel" in globalThis ? new BroadcastChannel(`game/${gameId}`) : null;
  let seenElsewhereAt = -Infinity;
  let hasLeft = false;
  const isOnShow = () => !signal.aborted && document.visibilityState === "visible";

  function check() {
    if (isOnShow()) {
      hasLeft = false;
    } else if (!hasLeft && Date.now() - seenElsewhereAt > SILENCE_MS) {
      hasLeft = true;
      onLeave();
    }
  }

  function tell() {
    channel?.postMessage(isOnShow());
    check();
  }

  channel?.addEventListener("message", ({ data: isOnShowThere }) => {
    seenElsewhereAt = isOnShowThere ? Date.now() : -Infinity;
    check();
  });
  const beat = setInterval(() => (isOnShow() ? tell() : check()), BEAT_MS);
  document.addEventListener("visibilitychange", tell, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(beat);
    tell();
    channel?.close();
  });
  tell();
}
