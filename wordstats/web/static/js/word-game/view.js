import { h, mount } from "../lib/dom.js";
import { ApiError, messageOf } from "../lib/errors.js";
import { announce, report } from "../lib/messages.js";
import { counted } from "../lib/text.js";
import { poll } from "../lib/timing.js";
import { Clock } from "../parts/clock.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { Entry } from "./entry.js";
import { turned } from "./grid.js";
import { whenLeft } from "./leaving.js";
import { commonHelp, feedbackPanel, keysHelp, statusPanel, wordsPanel } from "./panels.js";
import { stagePanel } from "./stage.js";
import { trace } from "./tracing.js";

const POLL_MS = 400;
const POLLS_BETWEEN_LOOKS = 8;

/**
 * A word game in play, alone or in a match. `aside` goes above the list of words.
 * @param {{ game: Api.Game, signal: AbortSignal, onOver: () => void, aside?: Dom.Child }} view
 */
export function gameView({ game, signal: visit, onOver, aside = null }) {
  const life = new AbortController(); // It also ends if the game is deleted.
  const { signal } = life;
  visit.addEventListener("abort", () => life.abort());
  if (visit.aborted) life.abort();
  let quarterTurns = 0;
  let hasEnded = false;
  let polls = 0;

  const board = new Board({ isPlayable: true });
  const clock = new Clock(signal);
  const [status, feedback, words] = [statusPanel(clock), feedbackPanel(), wordsPanel()];
  const stage = stagePanel(board.element, () => move(resume));
  const connection = Connection.to(game.id);
  connection.listener = { onGame: show, onReply, onDelay, onHeld: lookSoon, onLost };
  const entry = new Entry(board, game.own_letters, signal, (word) => {
    connection.play(word);
    showWords();
  });

  const cost = game.reroll_cost;
  const rerollName = { "aria-label": `Re-roll, for ${cost} points` };
  const turnName = { "aria-label": "Turn the board" };
  /** @type {[Api.Action, HTMLElement][]} */
  const tools = [
    ["reroll", button(`Re-roll −${cost}`, () => move(reroll), rerollName)],
    ["hint", button("Hint", () => move(hint))],
    // Two quick turns are meant, so this one takes a second press.
    ["play", h("button.button", { type: "button", onclick: turn, ...turnName }, "Turn")],
    ["pause", button("Pause", pause)],
    ["quit", button("End", () => move(end))],
  ];

  /** @param {Api.Game} latest */
  function show(latest) {
    game = latest;
    if (signal.aborted || hasEnded) return;
    clock.set(game.time_left_ms, game.state === "running");
    status.show(game);
    showWords();
    if (game.notices.length) feedback.say("plain", game.notices.join(" "));
    if (game.rows && board.show(turned(game.rows, quarterTurns))) entry.relight();
    showControls();
    if (game.over || isInPlay()) connection.sendWords();
    if (game.over && !connection.unsent.length) {
      hasEnded = true;
      onOver();
    }
  }

  function showWords() {
    words.show({ words: game.words, unsent: connection.unsent });
  }

  function cover() {
    if (!game.rows) return "paused";
    if (game.may.includes("resume")) return "elsewhere";
    return connection.isPausing ? "pausing" : null;
  }

  function isInPlay() {
    return !cover() && game.may.includes("play");
  }

  function showControls() {
    entry.element.inert = !isInPlay();
    for (const [action, tool] of tools) {
      tool.hidden = !game.may.includes(action) || (action !== "quit" && !isInPlay());
    }
    if (stage.show(cover(), connection.isPausing || game.may.includes("resume"))) entry.focus();
  }

  /** @param {Api.WordReply} reply @param {boolean} wasResent */
  function onReply(reply, wasResent) {
    const isRepeat = reply.reason === "already_played";
    if (reply.accepted) {
      feedback.say("good", reply.message);
      board.celebrate(trace(board, reply.word, game.own_letters).path);
    } else if (isRepeat && wasResent) {
      feedback.say("good", `${reply.word}: saved`); // The first try arrived; its answer did not.
    } else {
      feedback.say(isRepeat ? "repeat" : "bad", reply.message);
    }
    show(reply.game);
  }

  /** @param {string} word */
  function onDelay(word) {
    feedback.say("plain", `${word}: not saved yet, still trying`);
  }

  /** @param {string} word @param {unknown} error */
  function onLost(word, error) {
    feedback.say("bad", `${word} was not saved. ${messageOf(error)}`);
    showWords();
    lookSoon();
  }

  /** A refusal means that the game has changed elsewhere. @param {() => Promise<unknown>} task */
  async function move(task) {
    try {
      await task();
    } catch (error) {
      lookSoon();
      if (signal.aborted) return;
      showControls();
      report(error);
    }
  }

  /** It does not wait for the server, so that the button is ready again after Resume. */
  function pause({ atOnce = false } = {}) {
    move(async () => {
      const pausing = connection.pause({ atOnce });
      showControls();
      const paused = await pausing;
      if (paused) show(paused);
    });
  }

  async function resume() {
    const resuming = connection.resume();
    if (game.may.includes("resume")) return show(await resuming);
    showControls(); // The pause was never answered, so play goes on without waiting either.
    move(async () => show(await resuming));
  }

  async function reroll() {
    entry.focus();
    show(await connection.reroll(game.rerolls));
    feedback.say("plain", `A new board: −${cost}`);
    announce(board.element.getAttribute("aria-label") ?? "");
  }

  async function hint() {
    entry.focus();
    feedback.say("plain", (await connection.hint()).hint);
  }

  function turn() {
    if (game.rows && board.show(turned(game.rows, ++quarterTurns))) entry.relight();
    entry.focus();
  }

  async function end() {
    const body = h("p", "Your words so far are kept, and you will see the ones you missed.");
    const question = { title: "End this game?", body, yes: "End the game", no: "Keep playing" };
    if (await ask({ ...question, isRisky: true })) show(await connection.quit());
  }

  function lookSoon() {
    polls = POLLS_BETWEEN_LOOKS;
  }

  /** Now and then, in case the game has changed elsewhere; and at once when its time is up. */
  async function look() {
    if (hasEnded || (++polls < POLLS_BETWEEN_LOOKS && !clock.isAtZero)) return;
    polls = 0;
    try {
      await connection.refresh();
    } catch (error) {
      if (!(error instanceof ApiError) || error.isPassing || error.status >= 500) throw error;
      if (signal.aborted) return;
      hasEnded = true;
      life.abort();
      mount(element, goneCard(error.message));
    }
  }

  const element = h(
    "div",
    h(
      "div.game",
      h(
        "div.play",
        status.element,
        stage.element,
        feedback.element,
        entry.element,
        h(
          "div.tools",
          tools.map(([, tool]) => tool),
        ),
      ),
      h("div.stack", aside, words.element, h("p.muted", game.terms), commonHelp(), keysHelp()),
    ),
  );

  const hidden = game.hidden_words;
  const opening = hidden ? [`This board hides ${counted(hidden, "practice word")}.`] : [];
  show({ ...game, notices: [...opening, ...game.notices] });
  poll(signal, () => POLL_MS, look);
  document.addEventListener("visibilitychange", lookSoon, { signal }); // A locked phone's clock stops.
  whenLeft(game.id, signal, () => {
    const isLosingTime = !hasEnded && !game.may.includes("resume") && game.time_left_ms !== null;
    if (isLosingTime && game.may.includes("pause")) pause({ atOnce: true });
  });
  return element;
}

/** @param {string} message */
function goneCard(message) {
  return h(
    "div.card.narrow.stack",
    h("h1", "This game is no longer here"),
    h("p", message),
    h("a.button.primary", { href: "#/" }, "Home"),
  );
}
