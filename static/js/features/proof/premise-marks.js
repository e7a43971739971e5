/** What the proof supposes, drawn among points that have no bias: a line with a gap around it, and one point's shadow. */
/** @import {Point, View} from "../../math/types.js" */
/** @import {Sketch} from "./picture.js" */
import { circle } from "../../math/shapes.js";
import { dot, norm } from "../../math/vectors.js";
import { region, stroke } from "../../plot/traces.js";
import { leftOf, moved, namedArrow, ORIGIN, together } from "./update-marks.js";

/** The line of a unit vector, and the band that is free of points. @param {Point} unit @param {number} gap @param {View} view @returns {Sketch} */
export function gapMarks(unit, gap, view) {
  const far = 2 * (view.half + Math.hypot(view.x, view.y));
  /** @param {number} off */
  const line = (off) => [-far, far].map((by) => moved(moved(ORIGIN, unit, off), leftOf(unit), by));
  const band = gap > 0 ? [...line(gap), ...line(-gap).reverse()] : [];
  return {
    traces: [region("margins", band, "pocket-tint"), stroke("widest", line(0), "pocket", 1.5, "dash")],
    labels: [],
  };
}

/** w_f, on the line along which shadows fall. @param {Point} unit @param {View} view @param {number} pixel */
export function targetMarks(unit, view, pixel, scale = 1) {
  const ends = [-2, 2].map((by) => moved(ORIGIN, unit, by * view.half));
  const label = { from: ORIGIN, to: moved(ORIGIN, unit, scale), letter: "w", index: "f", colour: "pocket" };
  const { traces } = namedArrow("target", label, pixel, 2);
  return { traces: [stroke("ray", ends, "pocket-glow", 1), ...traces], labels: [{ ...label, from: label.to }] };
}

/** The shadow of x on w_f, which is as long as its distance from the line. @param {Point} x @param {Point} unit @param {{shadow: string, distance: string}} names @param {number} pixel */
export function distanceMarks(x, unit, names, pixel) {
  const [foot, nearest] = [moved(ORIGIN, unit, dot(unit, x)), moved(x, unit, -dot(unit, x))];
  const traces = [
    stroke("drops", [x, foot], "muted", 1.2, "dot"),
    stroke("gain", [ORIGIN, foot], "minus", 7),
    stroke("gain-distance", [x, nearest], "minus", 2.5),
  ];
  const labels = [
    { from: ORIGIN, to: foot, text: names.shadow, colour: "minus" },
    { from: x, to: nearest, text: names.distance, colour: "minus" },
  ];
  return together(
    { traces, labels },
    namedArrow("step", { from: ORIGIN, to: x, letter: "x", colour: "ink" }, pixel, 1.5),
  );
}

/** One x, and the circle that it reaches. @param {Point} x @param {string} name @param {number} pixel */
export const reachMarks = (x, name, pixel) =>
  together(
    { traces: [stroke("radius", circle(norm(x)), "plus", 1.5, "dash")], labels: [] },
    namedArrow("radius", { from: ORIGIN, to: x, text: name, colour: "plus" }, pixel, 1.5),
  );
