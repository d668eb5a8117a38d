// Apples and Hangman: one game with two looks.

import { api, persist } from "../lib/api.js";
import { fill, h, setText } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { announce } from "../lib/messages.js";
import { go, setAddress } from "../lib/router.js";
import { capitalised } from "../lib/text.js";
import { MoveQueue } from "../lib/timing.js";
import { button, form, select, submitButton } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { keypad, letterField, secretView } from "./letters.js";
import { sceneView } from "./scene.js";

const DIFFICULTIES = ["easy", "medium", "hard"];
const LIST = "list:";

export async function guessingPage({ look, id, signal }) {
  const [opened, lists] = await Promise.all([
    id ? api.get(`/guessing/${id}`) : api.post("/guessing", { look }),
    api.get("/lists"),
  ]);
  if (signal.aborted) return null;
  let game = opened;
  setAddress(`/${game.look}/${game.id}`);

  const queue = new MoveQueue();
  const parts = [sceneView(), secretView(), keypad(game.alphabet, guess)];
  const [scene, secret, keys] = parts;
  const [standing, notes] = [h("p.standing"), h("div.stack")];
  const said = h("p.said", { role: "status", tabindex: -1 });
  const hintButton = button("Hint (costs a miss)", hint);
  const inputs = h("div.stack", letterField(signal, guess), keys.element, hintButton);
  const newButton = submitButton("New Game");

  function show(latest, news) {
    game = latest;
    const isOver = game.status !== "playing";
    parts.forEach((part) => part.show(game));
    setText(standing, game.standing);
    setText(said, game.outcome || news);
    const lines = isOver && game.definition ? [game.definition] : game.hints;
    fill(notes, lines.map((line) => h("p.note", line)));
    notes.hidden = !lines.length;
    if (isOver && inputs.contains(document.activeElement)) said.focus();
    inputs.hidden = isOver;
    newButton.classList.toggle("primary", isOver);
  }

  /** Sending a move twice costs nothing, so it is tried until the server answers. */
  function move(name, body, newsOf) {
    const path = `/guessing/${game.id}`;
    return queue.add(async () => {
      if (game.status !== "playing") return;
      try {
        const latest = await persist(() => api.post(`${path}/${name}`, body), signal);
        show(latest, newsOf(latest));
        announce(`${secret.element.getAttribute("aria-label")}. ${game.standing}.`);
      } catch (error) {
        show(await api.get(path).catch(() => game), error.message);
      }
    });
  }

  function guess(letter) {
    move("guesses", { letter }, (latest) => latest.last_guess);
  }

  async function hint() {
    const hints = game.hints.length;
    await move("hint", { hints }, () => "Here is a hint.");
    if (game.hints.length > hints) announce(game.hints.at(-1));
  }

  async function newGame({ source }) {
    const hasBegun = game.status === "playing" && (game.guesses || game.hints.length);
    const body = h("p", "It will count as lost.");
    const question = { title: "Give up this word?", body, yes: "Give up", no: "Keep playing" };
    if (hasBegun && !(await ask({ ...question, isRisky: true }))) return;
    const next = await api.post("/guessing", { look: game.look, new: true, ...request(source) });
    remember("secret-source", source);
    go(`/${next.look}/${next.id}`, { replace: true });
  }

  show(game, game.last_guess || "Guess the word, a letter at a time.");
  return h(
    "div.guessing",
    h(
      "div.card.picture",
      h("header", h("h1", capitalised(game.look)), standing),
      scene.element,
    ),
    h(
      "div.stack",
      secret.element,
      said,
      notes,
      inputs,
      form(newGame, h("div.inline", sourceSelect(lists), newButton)),
    ),
  );
}

function sourceSelect(lists) {
  const sources = [
    ...DIFFICULTIES.map((name) => [name, capitalised(name)]),
    ["practice", "Words I have missed"],
    ...lists.map(({ name }) => [LIST + name, `List: ${name}`]),
  ];
  return select("Next word", "source", sources, recall("secret-source", "medium"));
}

function request(source) {
  if (source.startsWith(LIST)) return { words: source.slice(LIST.length) };
  return source === "practice" ? { practice: true } : { difficulty: source };
}
