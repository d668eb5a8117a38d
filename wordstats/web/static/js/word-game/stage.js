// The board's place on the page, and the cover that takes it when the game is not running here.

import { fill, h, setText } from "../lib/dom.js";
import { primaryButton } from "../parts/controls.js";

const COVERS = {
  paused: ["Paused", ""],
  pausing: ["Pausing…", "The clock runs on until the server can be reached."],
  elsewhere: ["This game is being played somewhere else.", "Resume it to carry on here."],
};

/** @typedef {keyof typeof COVERS} Cover */

/** @param {Element} board @param {() => unknown} onResume */
export function stagePanel(board, onResume) {
  const [title, more] = [h("p"), h("p.muted")];
  const resume = primaryButton("Resume", onResume, { "data-focus": true });
  const cover = h("div.cover", h("div", { role: "status" }, title, more), resume);
  const element = h("div.stage");
  return {
    element,
    /** Puts a cover of the caller's in the board's place. @param {HTMLElement} other */
    coverWith(other) {
      fill(element, other);
      /** @type {HTMLElement | null} */
      const first = other.querySelector("[data-focus]");
      first?.focus();
    },
    /**
     * Returns whether the board has just come back.
     * @param {Cover | null} reason @param {boolean} mayResume
     */
    show(reason, mayResume) {
      const wanted = reason ? cover : board;
      if (reason) {
        setText(title, COVERS[reason][0]);
        setText(more, COVERS[reason][1]);
        cover.dataset.reason = reason;
      }
      resume.hidden = !mayResume;
      if (element.firstChild === wanted) return false;
      fill(element, wanted);
      if (reason) resume.focus();
      return !reason;
    },
  };
}
