import { h, hasMouse, setText } from "../lib/dom.js";
import { catchTyping } from "../lib/keys.js";
import { VERBATIM, button, submitButton } from "../parts/controls.js";
import { watchGestures } from "./gestures.js";
import { trace } from "./tracing.js";

/** The word being made, by typing, tapping or dragging. `onWord` gets it when it is finished. */
export class Entry {
  #board;
  #onWord;
  #path = [];
  #lastWord = "";
  #warning = h("span.off-board", { role: "status" });
  #field = h("input", {
    ...VERBATIM,
    "aria-label": "Your word",
    placeholder: "Drag, tap or type",
    enterkeyhint: "send",
    maxlength: 200,
    "data-focus": hasMouse(),
    oninput: () => this.#readTyping(),
    onkeydown: (event) => this.#readKey(event),
  });

  constructor(board, signal, onWord) {
    this.#board = board;
    this.#onWord = onWord;
    const onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    this.element = h(
      "form.entry",
      { onsubmit },
      h("div", this.#field, this.#warning),
      button("✕", () => this.#choose([]), { "aria-label": "Clear the word" }),
      submitButton("Enter", { class: "primary" }),
    );
    catchTyping(this.#field, signal);
    watchGestures(board, {
      onTap: (place) => (place === this.#path.at(-1) ? this.#finishPath() : this.#tap(place)),
      onDragStart: (place) => place === this.#path.at(-1) || this.#choose([place]),
      onDragTo: (place) => this.#dragTo(place),
      onDragEnd: (isDone) => (isDone ? this.#finishPath() : this.#choose([])),
    });
  }

  focus() {
    if (hasMouse()) this.#field.focus({ preventScroll: true });
  }

  /** Lights the letters in the field, after they or the tiles have changed. */
  relight() {
    const { path, isBroken } = trace(this.#board, this.#field.value);
    this.#light(path, isBroken);
  }

  #light(path, isBroken = false) {
    this.#path = path;
    this.#board.light(path, { isBroken });
    setText(this.#warning, isBroken ? "No path" : "");
  }

  #choose(path) {
    this.#field.value = path.map((place) => this.#board.tiles[place]).join("");
    this.#light(path);
  }

  /** A lit tile goes back to there, a neighbour adds to the word, and any other starts afresh. */
  #tap(place) {
    const path = this.#path;
    if (path.includes(place)) this.#choose(path.slice(0, path.indexOf(place) + 1));
    else if (path.length && this.#board.touches(path.at(-1), place)) this.#choose([...path, place]);
    else this.#choose([place]);
  }

  #finishPath() {
    if (this.#path.length > 1) this.#submit();
    else this.#choose([]);
  }

  #dragTo(place) {
    const path = this.#path;
    if (place === path.at(-2)) this.#choose(path.slice(0, -1));
    else if (!path.includes(place) && this.#board.touches(path.at(-1), place)) {
      this.#choose([...path, place]);
    }
  }

  /** A space ends a word. It is read here, since a phone's keyboard does not name its keys. */
  #readTyping() {
    const words = this.#field.value.split(/\s+/);
    if (words.length > 1) this.#field.value = words.pop();
    else words.pop();
    words.forEach((word) => this.#send(word));
    this.relight();
  }

  #readKey(event) {
    const text = { ArrowUp: this.#lastWord, Escape: "" }[event.key];
    if (text === undefined) return;
    event.preventDefault();
    this.#field.value = text;
    this.relight();
  }

  #submit() {
    this.#send(this.#field.value.trim());
    this.#choose([]);
  }

  #send(word) {
    if (!word) return;
    this.#lastWord = word;
    this.#onWord(word);
  }
}
