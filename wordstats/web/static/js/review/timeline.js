// The score through one game, beside the curves that it is compared with.

import { h, setText, svg } from "../lib/dom.js";
import { axis, roundUp, SIDE, shareAcross } from "../stats/chart.js";
import { clockTime } from "./time.js";

const COMPARED = ["compared", "also-compared"];

/** @param {Api.Curve} curve @param {number} seconds */
const scoreAt = ({ points }, seconds) =>
  Math.round(points.filter(([at]) => at <= seconds).at(-1)?.[1] ?? 0);

/** A top for the scale that halves evenly and wastes little room. @param {number} score */
function closelyAbove(score) {
  const step = score > 40 ? 20 : 10;
  return Math.max(Math.ceil(score / step), 1) * step;
}

/** @param {Api.Moment} moment */
const kindOf = ({ start, end }) => (start === end ? "instant" : "stretch");

/** @param {Api.Timeline} timeline */
export function timelineDrawing({ title, seconds, curves, moments }) {
  const scores = curves.flatMap(({ points }) => points.map(([, score]) => score));
  const least = Math.min(...scores);
  const [bottom, top] = [least < 0 ? -roundUp(-least) : 0, closelyAbove(Math.max(...scores))];
  /** @param {number} at */
  const x = (at) => (SIDE * at) / seconds;
  /** @param {number} score */
  const y = (score) => (SIDE * (top - score)) / (top - bottom);
  /** @param {Api.Curve} curve */
  const trail = ({ points }) => points.map(([at, score]) => [x(at), y(score)]).join(" ");
  /** @param {number} at */
  const standing = (at) =>
    `At ${clockTime(at)}: ` +
    curves.map((curve) => `${curve.label} ${scoreAt(curve, at)}`).join(" · ");

  const [own, ...others] = curves;
  const [marker, readout] = [svg("path.marker"), h("figcaption")];
  /** @param {number} at */
  function pointAt(at) {
    marker.setAttribute("d", `M${x(at)} ${y(scoreAt(own, at))}h0.001`);
    setText(readout, standing(at));
  }
  /** @param {PointerEvent} event */
  const onpointermove = (event) => pointAt(Math.round(shareAcross(plot, event) * seconds));

  /** @param {Api.Moment} moment */
  const drawMoment = (moment) =>
    kindOf(moment) === "instant"
      ? svg("path.instant", { d: `M${x(moment.start)} 0V${SIDE}` })
      : svg("rect.stretch", {
          x: x(moment.start),
          width: x(moment.end - moment.start),
          height: SIDE,
        });
  /** @type {SVGElement} */
  const plot = svg(
    "svg",
    {
      viewBox: `0 0 ${SIDE} ${SIDE}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": `${title}. ${standing(Math.round(seconds / 2))}. ${standing(seconds)}.`,
      onpointermove,
      onpointerdown: onpointermove,
    },
    moments.map(drawMoment),
    svg("path.rule", { d: [0, SIDE / 2, SIDE].map((level) => `M0 ${level}H${SIDE}`).join("") }),
    others.map((curve, index) => svg(`polyline.${COMPARED[index]}`, { points: trail(curve) })),
    svg("polyline", { points: trail(own) }),
    marker,
  );
  const keys = new Map([
    [own.label, "own"],
    ...others.map(({ label }, index) => /** @type {const} */ ([label, COMPARED[index]])),
    ...moments.map((moment) => /** @type {const} */ ([moment.label, kindOf(moment)])),
  ]);

  pointAt(seconds);
  return h(
    "figure.chart.timeline",
    readout,
    axis("up", [top, (top + bottom) / 2, bottom].map(String)),
    plot,
    axis("along", [0, seconds / 2, seconds].map(clockTime)),
    h(
      "p.legend",
      { "aria-hidden": "true" },
      [...keys].map(([label, kind]) => h(`span.key-${kind}`, label)),
    ),
  );
}
