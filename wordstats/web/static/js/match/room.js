// The frame of a match's pages: on a wide screen, one screenful that a room can read.

import { fill, h, setText, whenChanged } from "../lib/dom.js";

/** The match's notices, which last for as long as the server gives them. */
export function noticeBoard() {
  const element = h("div.stack", { role: "status" });
  /** @type {(notices: string[]) => void} */
  const show = whenChanged((notices) =>
    fill(
      element,
      notices.map((notice) => h("p.note", notice)),
    ),
  );
  return { element, show };
}

/** @param {{ tools: Dom.Child, main: Dom.Child, side: Dom.Child }} parts */
export function room({ tools, main, side }) {
  const [title, terms, notices] = [h("h1"), h("p.muted"), noticeBoard()];
  const element = h(
    "div.room",
    h("header", h("div.naming", title, terms), h("div.row", tools)),
    h("div.floor", notices.element, main),
    h("div.side", side),
  );

  /** @param {Api.MatchView} match */
  function show(match, heading = match.title) {
    if (title.isConnected && title.textContent !== heading)
      document.title = `${heading} · wordstats`;
    setText(title, heading);
    // A narrow projector cuts this line short, and the terms are the easier to do without.
    const list = match.list_board ? `On ${match.list_board.title}. ` : "";
    setText(terms, `${list}${match.ranking_rule} ${match.terms}.`);
    notices.show(match.notices);
  }
  return { element, show };
}
