// A line chart. The drawing stretches to fit, so its labels are HTML and keep their size.

import { h, setText, svg } from "../lib/dom.js";

export const SIDE = 100;
const MAX_DOTS = 40;

/** @param {number} value */
const figure = (value) => String(Math.round(value * 10) / 10);

/**
 * A round number no smaller than `value`.
 * @param {number} value
 */
export function roundUp(value) {
  const step = 10 ** Math.floor(Math.log10(value || 1));
  return Math.ceil(value / step) * step;
}

/** @param {string} name @param {string[]} texts */
export function axis(name, texts) {
  return h(
    `div.axis.${name}`,
    { "aria-hidden": "true" },
    texts.map((text) => h("span", text)),
  );
}

/** How far along a plot the pointer is, from 0 to 1. @param {Element} plot @param {PointerEvent} event */
export function shareAcross(plot, { clientX }) {
  const box = plot.getBoundingClientRect();
  return Math.min(Math.max((clientX - box.left) / box.width, 0), 1);
}

/** @param {Api.Chart} chart */
export function chartDrawing({ title, values, labels, unit }) {
  if (!values.length) return null;
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [bottom, top] = [least < 0 ? -roundUp(-least) : 0, roundUp(Math.max(most, 1))];
  const last = values.length - 1;
  const points = values.map((value, index) => [
    last ? (SIDE * index) / last : SIDE / 2,
    (SIDE * (top - value)) / (top - bottom),
  ]);
  /** @param {number[]} point */
  const dot = (point) => `M${point}h0.001`;
  /** @param {number} value */
  const amount = (value) => figure(value) + (unit === "%" ? unit : ` ${unit}`.trimEnd());

  const [marker, readout] = [svg("path.marker"), h("figcaption")];
  /** @param {number} index */
  function pointAt(index) {
    marker.setAttribute("d", dot(points[index]));
    setText(readout, `${labels[index]}: ${amount(values[index])}`);
  }
  /** @param {PointerEvent} event */
  const onpointermove = (event) => pointAt(Math.round(shareAcross(plot, event) * last));

  const summary =
    `${title}: from ${amount(values[0])} on ${labels[0]} to ${amount(values[last])} on ` +
    `${labels[last]}. Lowest ${amount(least)}, highest ${amount(most)}.`;
  /** @type {SVGElement} */
  const plot = svg(
    "svg",
    {
      viewBox: `0 0 ${SIDE} ${SIDE}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": summary,
      onpointermove,
      onpointerdown: onpointermove,
    },
    svg("path.rule", { d: [0, SIDE / 2, SIDE].map((y) => `M0 ${y}H${SIDE}`).join("") }),
    last > 0 && svg("polygon", { points: `0,${SIDE} ${points.join(" ")} ${SIDE},${SIDE}` }),
    svg("polyline", { points: points.join(" ") }),
    values.length <= MAX_DOTS && svg("path.dots", { d: points.map(dot).join("") }),
    marker,
  );

  pointAt(last);
  return h(
    "figure.chart",
    readout,
    axis("up", [top, (top + bottom) / 2, bottom].map(figure)),
    plot,
    axis("along", [labels[0], labels[last]]),
  );
}
