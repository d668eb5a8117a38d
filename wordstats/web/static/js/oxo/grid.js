import { fill, h, svg } from "../lib/dom.js";
import { rove } from "../parts/roving.js";

/** @param {Api.Mark} mark */
export function markShape(mark) {
  const shape =
    mark === "X"
      ? svg("path", { d: "M2.5 2.5l5 5M7.5 2.5l-5 5" })
      : svg("circle", { cx: 5, cy: 5, r: 2.8 });
  return svg("svg.mark", { class: mark, viewBox: "0 0 10 10", "aria-hidden": "true" }, shape);
}

/** @param {Api.OxoView} game @param {string} square */
export const canPlay = ({ squares, may }, square) => !squares[square] && may.includes("play");

/**
 * The nine squares, which `names` gives row by row.
 * @param {string[]} names @param {(name: string) => unknown} onSquare
 */
export function gridView(names, onSquare) {
  const squares = names.map((name) =>
    h("button.square", { type: "button", onclick: () => onSquare(name) }),
  );
  rove(squares, 3);
  const strike = svg("polyline");
  /** @param {number} index */
  const centre = (index) => [(index % 3) + 0.5, Math.floor(index / 3) + 0.5];

  /** @param {Api.OxoView} game */
  function show(game) {
    names.forEach((name, index) => {
      const [square, mark] = [squares[index], game.squares[name]];
      if (mark && !square.firstChild) fill(square, markShape(mark));
      square.setAttribute("aria-label", `${name}, ${mark ?? "empty"}`);
      square.setAttribute("aria-disabled", String(!canPlay(game, name)));
      square.dataset.name = name;
    });
    strike.setAttribute("points", game.line.map((name) => centre(names.indexOf(name))).join(" "));
  }

  const overlay = svg("svg.strike", { viewBox: "0 0 3 3", "aria-hidden": "true" }, strike);
  const element = h("div.oxo", { role: "group", "aria-label": "Board" }, squares, overlay);
  return { element, show };
}
