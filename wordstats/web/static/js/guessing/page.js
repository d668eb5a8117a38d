// Apples and Hangman: one game with two looks.

import { api, persist } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { messageOf } from "../lib/errors.js";
import { recall, remember } from "../lib/memory.js";
import { announce } from "../lib/messages.js";
import { carriedNotices, carryNotices } from "../lib/notices.js";
import { go, setAddress } from "../lib/router.js";
import { capitalised } from "../lib/text.js";
import { MoveQueue } from "../lib/timing.js";
import { thisWeeksFirst } from "../lists/order.js";
import { button, form, select, submitButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { keypad, letterField, secretView } from "./letters.js";
import { sceneView } from "./scene.js";

const DIFFICULTIES = ["easy", "medium", "hard"];
const LIST = "list:";

/** @param {App.Visit} visit */
export async function guessingPage({ name, id, me, query, signal }) {
  const look = /** @type {Api.Variant} */ (name);
  const [opened, lists] = await Promise.all([
    id ? api.get(`/guessing/${id}`) : api.post("/guessing", { look, words: query.words }),
    api.get("/lists"),
  ]);
  if (signal.aborted) return null;
  if (query.words) remember("secret-source", LIST + query.words);
  let game = opened;
  const address = `/${game.look}/${game.id}`;
  setAddress(address);

  const queue = new MoveQueue();
  const parts = [sceneView(), secretView(), keypad(game.alphabet, guess)];
  const [scene, secret, keys] = parts;
  const [standing, notes] = [h("p.standing"), h("div.stack")];
  const said = h("p.said", { role: "status", tabindex: -1 });
  const hintButton = button("Hint (costs a miss)", hint);
  const inputs = h("div.stack", letterField(signal, guess), keys.element, hintButton);
  const newButton = submitButton("New Game");

  /** @param {Api.GuessingView} latest @param {string} news */
  function show(latest, news) {
    game = latest;
    const isOver = !game.may.includes("play");
    for (const part of parts) part.show(game);
    setText(standing, game.standing);
    setText(said, game.outcome || news);
    const lines = [...game.notices, ...(game.definition ? [game.definition] : game.hints)];
    fill(
      notes,
      lines.map((line) => h("p.note", line)),
    );
    notes.hidden = !lines.length;
    const hadFocus = hintButton === document.activeElement;
    hintButton.hidden = !game.may.includes("hint");
    if (isOver && inputs.contains(document.activeElement)) said.focus();
    else if (hadFocus && hintButton.hidden) said.focus();
    inputs.hidden = isOver;
    newButton.classList.toggle("primary", isOver);
  }

  /**
   * Sending a move twice costs nothing, so it is tried until the server answers.
   * @param {() => Promise<Api.GuessingView>} post @param {(latest: Api.GuessingView) => string} newsOf
   */
  function move(post, newsOf) {
    return queue.add(async () => {
      if (!game.may.includes("play")) return;
      try {
        const latest = await persist(post, signal);
        show(latest, newsOf(latest));
        announce(`${secret.element.getAttribute("aria-label")}. ${game.standing}.`);
      } catch (error) {
        show(await api.get(`/guessing/${game.id}`).catch(() => game), messageOf(error));
      }
    });
  }

  /** @param {string} letter */
  function guess(letter) {
    const post = () => api.post(`/guessing/${game.id}/guesses`, { letter });
    move(post, (latest) => latest.last_guess);
  }

  async function hint() {
    const hints = game.hints.length;
    const post = () => api.post(`/guessing/${game.id}/hint`, { hints });
    await move(post, () => "Here is a hint.");
    if (game.hints.length > hints) announce(game.hints[game.hints.length - 1]);
  }

  /** @param {Record<string, string>} values */
  async function newGame({ source }) {
    // Another tab may have played on, or dropped a game that had not begun.
    const now = await api.get(`/guessing/${game.id}`).catch(() => game);
    const isAtStake = now.has_begun && now.may.includes("play");
    const body = h("p", "It will count as lost, and you will be told the word.");
    const question = { title: "Give up this word?", body, yes: "Give up", no: "Keep playing" };
    if (isAtStake && !(await ask({ ...question, isRisky: true }))) return;
    const wanted = { look: game.look, new: true, replaces: game.id, ...request(source) };
    const next = await api.post("/guessing", wanted);
    remember("secret-source", source);
    const path = `/${next.look}/${next.id}`;
    carryNotices(path, next.notices);
    go(path, { replace: true });
  }

  const notices = [...carriedNotices(address), ...game.notices];
  show({ ...game, notices }, game.last_guess || "Guess the word, a letter at a time.");
  if (notices.length) announce(notices.join(" "));
  const glasses = h("a", { href: `/glasses?as=${me.player_id}` }, "Play on smart glasses");
  return h(
    "div.guessing",
    h("div.card.picture", h("header", h("h1", capitalised(game.look)), standing), scene.element),
    h(
      "div.stack",
      secret.element,
      said,
      notes,
      inputs,
      form(newGame, h("div.inline", sourceSelect(lists), newButton)),
      game.look === "hangman" && h("p.muted", glasses),
    ),
  );
}

/** @param {Api.ListSummary[]} lists */
function sourceSelect(lists) {
  const sources = [
    ...DIFFICULTIES.map((name) => [name, capitalised(name)]),
    ["practice", "Words I have missed"],
    ...thisWeeksFirst(lists).map(({ name }) => [LIST + name, `List: ${name}`]),
  ];
  return select("Next word", "source", sources, recall("secret-source") ?? "medium");
}

/** @param {string} source */
function request(source) {
  if (source.startsWith(LIST)) return { words: source.slice(LIST.length) };
  return source === "practice" ? { practice: true } : { difficulty: source };
}
