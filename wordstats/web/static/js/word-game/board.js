import { animate, fill, h, svg } from "../lib/dom.js";
import { rove } from "../parts/roving.js";
import { cellOf } from "./grid.js";
import { A_TO_Z, face as faceOf } from "./letters.js";

const GLOW = ["var(--tile)", "var(--trail)", "var(--tile)"];

/** Draws tiles, and a path through them. */
export class Board {
  /** @type {string[]} */
  tiles = [];
  size = 0;
  alphabet = A_TO_Z;
  #isPlayable;
  /** @type {HTMLElement[]} */
  #faces = [];
  #line = svg("polyline");

  constructor({ isPlayable = false } = {}) {
    this.#isPlayable = isPlayable;
    this.element = h("div.board", isPlayable ? { role: "group" } : { role: "img" });
    this.element.classList.toggle("playable", isPlayable);
  }

  /**
   * Returns whether these tiles differ from those that were on show.
   * @param {Api.Rows} rows @param {Api.Alphabet} alphabet
   */
  show(rows, alphabet) {
    if (String(rows) === String(this.tiles)) return false;
    this.alphabet = alphabet;
    this.tiles = rows.flat();
    this.size = rows.length;
    this.#faces = this.tiles.map((tile, place) => this.#face(tile, place));
    const spoken = rows
      .map((row) => row.map((tile) => faceOf(tile, alphabet)).join(" "))
      .join(", ");
    this.element.setAttribute("aria-label", `Board: ${spoken}`);
    this.element.style.setProperty("--size", String(this.size));
    const viewBox = `0 0 ${this.size} ${this.size}`;
    fill(this.element, this.#faces, svg("svg", { viewBox, "aria-hidden": "true" }, this.#line));
    if (this.#isPlayable) {
      rove(this.#faces, this.size);
      animate(this.element, { opacity: [0.3, 1], scale: [0.96, 1] }, 160);
    }
    return true;
  }

  /** @param {number[]} path */
  light(path, { isBroken = false, isNumbered = false } = {}) {
    this.#faces.forEach((face, place) => {
      face.classList.toggle("lit", path.includes(place));
      face.classList.toggle("first", place === path[0]);
      if (isNumbered) face.dataset.step = String(path.indexOf(place) + 1);
      if (this.#isPlayable) face.setAttribute("aria-pressed", String(path.includes(place)));
    });
    const points = path.map((place) => cellOf(this.size, place).map((index) => index + 0.5));
    this.#line.setAttribute("points", points.map(([row, column]) => [column, row]).join(" "));
    this.element.classList.toggle("broken", isBroken);
  }

  /**
   * The help that there is with no clock.
   * @param {{ hinted: number[], usedUp: number[] }} places
   */
  highlight({ hinted, usedUp }) {
    this.#faces.forEach((face, place) => {
      const [step, isUsedUp] = [hinted.indexOf(place) + 1, usedUp.includes(place)];
      face.classList.toggle("used-up", isUsedUp);
      face.classList.toggle("hinted", step > 0);
      face.dataset.hint = String(step);
      const notes = [step > 0 && `tile ${step} of the hint`, isUsedUp && "used up"];
      face.setAttribute("aria-label", [this.#label(place), ...notes].filter(Boolean).join(", "));
    });
  }

  /** In words, as the board now lies. */
  get hintsFirstTile() {
    const place = this.#faces.findIndex(({ dataset }) => dataset.hint === "1");
    return place < 0 ? "" : this.#label(place);
  }

  /** @param {number[]} path */
  celebrate(path, { isGrand = false } = {}) {
    const frames = isGrand
      ? { scale: [1, 1.22, 1], rotate: ["0deg", "-8deg", "0deg"], backgroundColor: GLOW }
      : { scale: [1, 1.1, 1] };
    const [duration, gap] = isGrand ? [700, 90] : [240, 30];
    path.forEach((place, step) => {
      animate(this.#faces[place], frames, { duration, delay: step * gap });
    });
  }

  /** @param {number} place */
  #label(place) {
    const [row, column] = cellOf(this.size, place);
    return `${faceOf(this.tiles[place], this.alphabet)}, row ${row + 1}, column ${column + 1}`;
  }

  /** @param {string} tile @param {number} place */
  #face(tile, place) {
    const letter = h("span", { lang: this.alphabet.language }, faceOf(tile, this.alphabet));
    if (!this.#isPlayable) return h("div.tile", letter);
    const label = this.#label(place);
    return h("button.tile", { type: "button", "aria-label": label, "data-place": place }, letter);
  }
}
