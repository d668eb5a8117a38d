// Found and missed words. Choosing one shows its path and what it means.

/** @import { HouseRules } from "./house-rules.js" */
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { messageOf } from "../lib/errors.js";
import { counted } from "../lib/text.js";
import { button, card } from "../parts/controls.js";
import { rove } from "../parts/roving.js";
import { Board } from "./board.js";
import { commonHelp } from "./panels.js";

const FIRST_SHOWN = 40;
const SMALL_BOARD = 5;

/** @param {Api.Review} review @param {HouseRules | null} rules Null if the viewer may make none. */
export function explorer(review, rules) {
  const board = new Board();
  const detail = h("div.detail", { "aria-live": "polite" });
  /** @type {Map<Api.ReviewedWord | null, HTMLElement>} */
  const chips = new Map();
  /** @type {Api.ReviewedWord | null} */
  let chosen = null;

  /** @param {number} boardNumber @param {Api.Cell[]} path */
  function showPath(boardNumber, path) {
    const { rows } = review.boards[boardNumber];
    board.element.hidden = !rows;
    if (!rows) return;
    board.show(rows);
    board.light(
      path.map(([row, column]) => row * review.size + column),
      { isNumbered: true },
    );
  }

  /** @param {Api.ReviewedWord} word */
  async function choose(word) {
    if (word === chosen) return;
    chips.get(chosen)?.setAttribute("aria-pressed", "false");
    chips.get(word)?.setAttribute("aria-pressed", "true");
    chosen = word;
    showPath(word.board, word.path);
    const meaning = h("div.meaning", h("p.muted", facts(word, review)));
    const block = rules?.button(word.word, false);
    fill(detail, h("header", h("h2", word.spelling), block), meaning);
    meaning.append(...(await meanings(word, review)).map((line) => h("p", line)));
  }

  /** @param {Api.ReviewedWord} word */
  function chip(word) {
    const pick = () => choose(word);
    const pickAndShow = () => {
      pick();
      // At the very end of the lists, the board has begun to scroll away with them.
      if (board.element.getBoundingClientRect().top < 0) board.element.scrollIntoView();
    };
    const note = word.near ? "near" : !word.common && "bonus";
    const attributes = {
      type: "button",
      "aria-pressed": "false",
      onclick: pickAndShow,
      onfocus: pick,
    };
    const element = h("button.chip", attributes, word.spelling, note && h("small", note));
    chips.set(word, element);
    return element;
  }

  /** @param {string} title @param {Api.ReviewedWord[]} words */
  function wordList(title, words) {
    const buttons = words.map(chip);
    rove(buttons);
    const shown = buttons.slice(0, FIRST_SHOWN);
    const list = h("div.chips", { role: "group", "aria-label": title }, shown);
    const showAll = () => {
      list.append(...buttons.slice(FIRST_SHOWN));
      buttons[FIRST_SHOWN].focus();
      more.remove();
    };
    const more = button(`Show all ${words.length}`, showAll, { class: "small" });
    return card(
      `${title} (${words.length})`,
      words.length ? list : h("p.muted", "None."),
      words.length > FIRST_SHOWN && more,
    );
  }

  const isOver = review.boards.at(-1)?.rows !== null;
  const lists = [wordList("Found", review.words), isOver && wordList("Missed", review.missed)];
  const first = review.words.find(({ word }) => word === review.best_word) ?? review.missed[0];
  if (first) choose(first);
  else showPath(0, []);
  return h(
    "div.explorer",
    { class: review.size > SMALL_BOARD && "large" },
    h("div.card.exhibit", board.element, detail),
    h("div.stack", lists, commonHelp()),
  );
}

/** @param {Api.ReviewedWord} word @param {Api.Review} review */
function facts(word, review) {
  return [
    counted(word.points, "point"),
    !word.common && "a bonus word",
    word.near && `you played ${word.near}`,
    review.boards.length > 1 && `board ${word.board + 1}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Api.ReviewedWord} word @param {Api.Review} review */
async function meanings({ word }, review) {
  try {
    const { definitions } = await api.get("/define", { word, game: review.id });
    return definitions.length ? definitions : ["There is no definition for this word."];
  } catch (error) {
    return [messageOf(error)];
  }
}
