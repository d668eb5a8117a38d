// One session of Spell. Each word is looked at or heard, covered, written and checked.

import { api, persist } from "../lib/api.js";
import { animate, around, fill, h, setText } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { recall, remember } from "../lib/memory.js";
import { announce } from "../lib/messages.js";
import { reopen } from "../lib/router.js";
import { capitalised } from "../lib/text.js";
import { button, choice, primaryButton } from "../parts/controls.js";
import { differences, resultList, sized, trail } from "./feedback.js";
import { stepButton } from "./step-button.js";
import { speaker } from "./voice.js";
import { writingForm } from "./writing.js";

const WAYS = ["look", "listen"];
const GONE = 404;
const OVERTAKEN = [GONE, 409];
const POP = { transform: ["scale(0.6)", "scale(1.15)", "none"] };
/** @type {Dom.Attributes} */
const MAIN_STEP = { class: "primary", "data-focus": true, "aria-describedby": "spell-task" };

export const prefersListening = () => recall("spelling-way") === "listen";

/** @param {Api.SpellingView} opened @param {Dom.Child} toOtherLists @param {AbortSignal} signal */
export function sessionView(opened, toOtherLists, signal) {
  let session = opened;
  const lang = session.language ?? "en";
  const voice = speaker(lang, signal, offerWays);
  const [place, progress] = [h("p.muted"), h("div")];
  const said = h("p.said", { role: "status" });
  const stage = h("div.stack");
  const writing = writingForm(lang, check);
  const ways = h("div.spell-ways", { onchange: changeWay });
  const isListening = () => prefersListening() && voice.canSpeak();

  function offerWays() {
    ways.hidden = !(voice.canSpeak() && session.card);
    voice.chooser.hidden = !session.card;
    const chosen = isListening() ? "listen" : "look";
    if (ways.contains(document.activeElement)) return;
    fill(ways, choice("How to get each word", "way", WAYS, chosen, capitalised));
  }

  /** @param {Event} event */
  function changeWay(event) {
    remember("spelling-way", around(event, "input")?.getAttribute("value") ?? "look");
    present();
  }

  /** @param {string} news @param {Dom.Child[]} children */
  function draw(news, ...children) {
    setText(place, session.place);
    setText(said, news);
    said.classList.toggle("right", news === session.verdict && Boolean(session.last?.is_right));
    fill(progress, trail(session.results));
    offerWays();
    fill(stage, children);
  }

  /** Any step but writing. @param {string} news @param {Dom.Child[]} children */
  function show(news, ...children) {
    writing.close();
    draw(news, children);
    /** @type {HTMLElement | null} */ (stage.querySelector("[data-focus]"))?.focus();
  }

  /** The next word, or the end. */
  function present(news = "") {
    const { card } = session;
    if (!card) finish(news);
    else if (isListening()) write(card, news);
    else look(card, news);
  }

  /** @param {Api.SpellingCardView} card @param {string} news */
  function look(card, news = "") {
    const word = sized(h("p.spell-word", { lang }, card.shown), card.shown.length);
    show(
      news,
      h(
        "div.stack",
        { id: "spell-task" },
        h("h2", "Look at the word"),
        h("div.spell-card", word),
        card.reminder && h("p", card.reminder),
      ),
      clueOf(card),
      stepButton("Cover it", () => write(card), MAIN_STEP),
      voice.canSpeak() && button("Hear it", () => voice.say(card.spoken)),
    );
  }

  /** One with no blank may well be a translation. @param {Api.SpellingCardView} card */
  const clueOf = ({ clue }) => clue && h("p.note", { lang: clue.includes("___") && lang }, clue);

  /** @param {Api.SpellingCardView} card @param {string} news */
  function write(card, news = "") {
    const isSpoken = isListening();
    const reminder = isSpoken
      ? stepButton("Hear it again", () => voice.say(card.spoken))
      : stepButton("Look again", () => look(card));
    draw(news, h("h2", isSpoken ? "Listen, and write the word" : "Now write it"));
    writing.open(session, clueOf(card), reminder);
    if (isSpoken) voice.say(card.spoken);
  }

  /** @param {string} typed */
  async function check(typed) {
    const { id, tries, card } = session;
    const move = { typed, tries, word: card?.word };
    try {
      session = await persist(() => api.post(`/spelling/${id}/tries`, move), signal);
    } catch (error) {
      if (!(error instanceof ApiError && OVERTAKEN.includes(error.status))) throw error;
      return catchUp(error);
    }
    if (signal.aborted) return;
    if (session.last && !session.last.is_right) return compare(session.last);
    present(session.verdict);
    animate(said, POP, 350);
  }

  /** The list may also have been removed, or put away for its test. @param {ApiError} refusal */
  async function catchUp(refusal) {
    const { id, words } = session;
    try {
      const isGone = refusal.status === GONE;
      session = await (isGone ? api.post("/spelling", { words }) : api.get(`/spelling/${id}`));
    } catch (error) {
      if (!(error instanceof ApiError && OVERTAKEN.includes(error.status))) throw error;
      return reopen(); // The page then says so.
    }
    present(refusal.message);
  }

  /** @param {Api.CheckedTryView} checked */
  function compare(checked) {
    show(
      session.verdict,
      h(
        "div.stack",
        { id: "spell-task" },
        h("div.spell-card", differences(checked, lang)),
        h("p.note", session.advice),
      ),
      stepButton("Next", present, MAIN_STEP),
    );
    setText(place, "");
  }

  /** @param {string} news */
  function finish(news) {
    /** @param {boolean} everyWord */
    async function again(everyWord) {
      try {
        session = await api.post("/spelling", { words: session.words, every_word: everyWord });
      } catch (error) {
        if (error instanceof ApiError && error.status === GONE) return reopen();
        throw error;
      }
      present();
    }
    show(
      news,
      h("h2", { tabindex: -1, "data-focus": true }, session.outcome),
      resultList(session.results, lang),
      primaryButton("Keep practising", () => again(false)),
      button("Practise every word", () => again(true)),
      h("a.button", { href: "#/" }, "Home"),
    );
    for (const [index, sign] of [...stage.querySelectorAll(".spell-sign")].entries()) {
      animate(sign, POP, { duration: 400, delay: index * 70 });
    }
  }

  present();
  if (session.tries) announce("Carrying on from where you were.");
  return h(
    "div.card.stack.spell",
    h("header.spread", h("h1", `Spell: ${session.words}`), place),
    progress,
    said,
    h("div.stack.spell-stage", stage, writing.element),
    ways,
    voice.chooser,
    toOtherLists,
  );
}
