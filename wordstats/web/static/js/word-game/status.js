// Above the board: the clock, the scores, and what there is to aim for.

/** @import { Clock } from "../parts/clock.js" */
import { animate, fill, h, setText, whenChanged } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { counted } from "../lib/text.js";
import { RivalScore } from "./rival.js";

const GAIN_SHOWN_MS = 2000;

/** @param {Dom.Child} label @param {Dom.Child} value */
const figure = (label, value) => h("div", h("dt", label), h("dd", value));

/** @param {Clock} clock @param {AbortSignal} signal */
export function statusPanel(clock, signal) {
  const [name, score, common, gain] = [h("h1"), h("span.score"), h("span"), h("span.gain")];
  const [rivalName, rivalScore] = [h("span.rival-name"), new RivalScore(signal)];
  const commonName = h("span");
  const [commonFigure, rivalFigure] = [
    figure(commonName, common),
    figure(rivalName, rivalScore.element),
  ];
  const goals = goalsPanel();
  let gainTimer = 0;
  return {
    element: h(
      "div.status",
      name,
      h(
        "dl",
        figure(["Time", gain], clock.element),
        figure("Score", score),
        commonFigure,
        rivalFigure,
      ),
      goals.element,
    ),
    /** @param {Api.GameView} game */
    show(game) {
      const isLooking = game.looking === "going_on";
      clock.set(isLooking ? null : game.time_left_ms, game.state === "running");
      setText(name, isLooking ? `${game.name}: still looking` : game.name);
      setText(score, game.score);
      setText(common, game.common_found + (game.shows_total ? `/${game.common_total}` : ""));
      setText(commonName, game.list_board ? "List words" : "Common");
      commonFigure.hidden = game.rival !== null;
      rivalFigure.hidden = game.rival === null;
      if (game.rival) {
        setText(rivalName, game.rival.name);
        rivalScore.set(game.rival, game.state === "running");
      }
      goals.show({ rank: game.rank, long_word: game.long_word });
    },
    /** @param {number} seconds */
    showGain(seconds) {
      setText(gain, `+${seconds}s`);
      announce(`${counted(seconds, "second")} added.`);
      animate(clock.element, { scale: [1, 1.2, 1] }, 300);
      clearTimeout(gainTimer);
      gainTimer = setTimeout(() => setText(gain, ""), GAIN_SHOWN_MS);
    },
  };
}

function goalsPanel() {
  const element = h("div.goals");
  /** @type {(goals: Pick<Api.GameView, "rank" | "long_word">) => void} */
  const show = whenChanged(({ rank, long_word }) => {
    const rungs = Array.from({ length: rank.steps }, (_, step) =>
      h("span", { class: step < rank.step && "reached" }),
    );
    fill(
      element,
      h("div.rungs", { "aria-hidden": "true" }, rungs),
      h("p.rank-line", rank.line),
      long_word && longWord(long_word),
    );
  });
  return { element, show };
}

/** @param {NonNullable<Api.GameView["long_word"]>} status */
function longWord({ length, found, line }) {
  const brief = found ? `★ ${found}` : `Long word: ${length} letters`;
  return h(
    "p.long-word",
    { class: found && "found" },
    h("span", { "aria-hidden": "true" }, brief),
    h("span.unseen", line),
  );
}
