// The apple tree or the gallows, from the server's shapes. Each part is coloured by its class.

import { animate, fill, svg } from "../lib/dom.js";

const MARGIN = 3;

/** @param {Api.Shape} shape */
function draw(shape) {
  if (shape.shape === "stroke") {
    const [[x1, y1], [x2, y2]] = [shape.start, shape.end];
    return svg("line", { class: shape.part, x1, y1, x2, y2, "stroke-width": shape.width });
  }
  const [cx, cy] = shape.centre;
  const oval = svg("ellipse", { class: shape.part, cx, cy, rx: shape.across, ry: shape.down });
  if (!["apple", "fallen"].includes(shape.part)) return oval;
  const stalk = svg("path.stalk", { d: `M${cx} ${cy - shape.down + 0.5}q0 -1 .8 -1.4` });
  return svg("g", oval, stalk);
}

/** @param {Element} element @param {Api.Point} from @param {Api.Point} to */
function fall(element, from, to) {
  const [x, y] = from.map((start, axis) => start - to[axis]);
  const frames = [
    { transform: `translate(${x}px, ${y}px)`, easing: "ease-in" },
    { transform: "none", offset: 0.7, easing: "ease-out" },
    { transform: "translateY(-2px)", offset: 0.85, easing: "ease-in" },
    { transform: "none" },
  ];
  animate(element, frames, 750);
}

export function sceneView() {
  const element = svg("svg.scene", { role: "img" });
  /** @type {Api.GuessingView | null} */
  let before = null;

  /** @param {Api.GuessingView} game */
  function show(game) {
    const side = game.scene_side + 2 * MARGIN;
    const subject = game.look === "apples" ? "An apple tree" : "A gallows";
    element.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${side} ${side}`);
    element.setAttribute("aria-label", `${subject}: ${game.standing}`);
    if (before?.misses === game.misses) return; // An apple may still be in the air.
    const drawn = game.scene.map(draw);
    fill(element, drawn);
    if (before) {
      for (const [at, shape] of game.scene.entries()) enter(drawn[at], before.scene[at], shape);
    }
    before = game;
  }
  return { element, show };
}

/** @param {Element} element @param {Api.Shape | undefined} was @param {Api.Shape} shape */
function enter(element, was, shape) {
  if (!was) animate(element, { opacity: [0, 1] }, 400);
  else if (was.part !== shape.part && was.shape === "oval" && shape.shape === "oval") {
    fall(element, was.centre, shape.centre);
  }
}
