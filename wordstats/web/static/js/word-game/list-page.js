// Beginning a list's board, or choosing the list.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { counted } from "../lib/text.js";
import { onList } from "../lists/addresses.js";
import { thisWeeksFirst } from "../lists/order.js";
import { startGame } from "./start.js";

/** It has no clock, so that there are hints. @param {App.Visit} visit */
export async function listBoardPage({ me, query: { words }, signal }) {
  if (!words) return chooser(await api.get("/lists"));
  // Its address is replaced, or going back from the game would begin another.
  const hasBegun = await startGame(me, { words, untimed: true }, { replace: true });
  return hasBegun || signal.aborted ? null : go("/", { replace: true });
}

/** @param {Api.ListSummary[]} lists */
function chooser(lists) {
  /** @param {Api.ListSummary} list */
  function row({ name, words, this_week }) {
    /** @param {string} label @param {string} path */
    const way = (label, path) =>
      h("a.button", { href: onList(path, name), "aria-label": `${label}: ${name}` }, label);
    const about = `${this_week ? "This week · " : ""}${counted(words, "word")}`;
    return h(
      "li",
      h("span.caption", h("strong", name), h("small", about)),
      h("div.row", way("Board", "/play"), way("Hangman", "/hangman"), way("Match", "/match")),
    );
  }
  return h(
    "div.card.narrow.stack",
    h("h1", "Play a list"),
    lists.length
      ? h("ul.rows.list-ways", thisWeeksFirst(lists).map(row))
      : h("p", "There are no word lists yet."),
    h("a.button", { href: "#/" }, "Home"),
  );
}
