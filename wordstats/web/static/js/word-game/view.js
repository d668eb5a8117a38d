import { fill, h, setText } from "../lib/dom.js";
import { ApiError, messageOf } from "../lib/errors.js";
import { announce } from "../lib/messages.js";
import { counted, terms } from "../lib/text.js";
import { poll } from "../lib/timing.js";
import { Clock } from "../parts/clock.js";
import { button, primaryButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { Entry } from "./entry.js";
import { turned } from "./grid.js";
import { feedbackPanel, statusPanel, wordsPanel } from "./panels.js";
import { trace } from "./tracing.js";

const POLL_MS = 400;
const POLLS_BETWEEN_LOOKS = 8;
const TAKEN_OVER = 423;

/**
 * A word game in play, alone or in a match. `aside` goes above the list of words.
 * @param {{ game: Api.Game, signal: AbortSignal, onOver: () => void, aside?: Dom.Child }} view
 */
export function gameView({ game, signal, onOver, aside = null }) {
  let quarterTurns = 0;
  let isElsewhere = false;
  let isOutOfTime = false;
  let hasEnded = false;

  const board = new Board({ isPlayable: true });
  const clock = new Clock(signal, () => {
    isOutOfTime = true;
  });
  const [status, feedback, words] = [statusPanel(clock), feedbackPanel(), wordsPanel()];
  const connection = Connection.open(game.id, { onGame: show, onReply, onDelay, onLost });
  const entry = new Entry(board, game.own_letters, signal, (word) => {
    connection.play(word);
    showWords();
  });

  const coverText = h("p");
  const resumeButton = primaryButton("Resume", resume);
  const cover = h("div.cover", coverText, resumeButton);
  const stage = h("div.stage");
  const tools = h("div.tools", toolButtons());

  function toolButtons() {
    const isSolo = game.mode !== "match";
    const cost = game.reroll_cost;
    return [
      cost !== null &&
        button(`Re-roll −${cost}`, reroll, { "aria-label": `Re-roll, for ${cost} points` }),
      game.minutes === null && button("Hint", hint),
      button("Turn", turn, { "aria-label": "Turn the board" }),
      isSolo && button("Pause", async () => show(await connection.move("pause"))),
      isSolo && button("End", end),
    ];
  }

  /** @param {Api.Game} latest */
  function show(latest) {
    game = latest;
    if (signal.aborted || hasEnded) return;
    clock.set(game.time_left_ms, game.state === "running");
    status.show(game);
    showWords();
    if (game.rows && board.show(turned(game.rows, quarterTurns))) entry.relight();
    showStage();
    if (game.over && !connection.unsent.length) {
      hasEnded = true;
      onOver();
    }
  }

  function showWords() {
    words.show({ words: game.words, unsent: connection.unsent });
  }

  function showStage() {
    const isCovered = isElsewhere || !game.rows;
    const wanted = isCovered ? cover : board.element;
    setText(coverText, isElsewhere ? "This game is being played somewhere else." : "Paused");
    if (stage.firstChild === wanted) return;
    fill(stage, wanted);
    entry.element.inert = tools.inert = isCovered;
    if (isCovered) resumeButton.focus();
    else entry.focus();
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
    isElsewhere = error instanceof ApiError && error.status === TAKEN_OVER;
    show(game);
  }

  async function resume() {
    const resumed = await connection.move("resume");
    isElsewhere = false;
    show(resumed);
  }

  async function reroll() {
    const { rerolls, reroll_cost: cost } = game;
    entry.focus();
    show(await connection.reroll(rerolls));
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
    if (await ask({ ...question, isRisky: true })) show(await connection.move("quit"));
  }

  // Now and then, in case the game has changed elsewhere; and at once when its time is up.
  let polls = 0;
  const isDue = () => isOutOfTime || ++polls % POLLS_BETWEEN_LOOKS === 0;
  poll(
    signal,
    () => POLL_MS,
    () => !hasEnded && isDue() && connection.refresh(),
  );

  if (game.hidden_words) {
    feedback.say("plain", `This board hides ${counted(game.hidden_words, "practice word")}.`);
  }
  show(game);
  return h(
    "div.game",
    h("h1.unseen", game.mode === "match" ? "Match" : "Word game"),
    h("div.play", status.element, stage, feedback.element, entry.element, tools),
    h("div.stack", aside, words.element, h("p.muted", terms(game)), keysHelp()),
  );
}

function keysHelp() {
  /** @param {string} name */
  const key = (name) => h("kbd", name);
  return h(
    "ul.keys.muted",
    h("li", key("Enter"), " or ", key("Space"), " plays the word"),
    h("li", key("↑"), " brings back the last one"),
    h("li", key("Esc"), " clears it"),
  );
}
