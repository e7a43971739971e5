/** The marks of the proof's pictures: what one update does to the shadow and the length of w, and the gap that the proof supposes. */
/** @import {Point, View} from "../../math/types.js" */
/** @import {Label} from "../../plot/traces.js" */
/** @import {Sketch} from "./picture.js" */
import { arc } from "../../math/proof-steps.js";
import { arrow, circle } from "../../math/shapes.js";
import { dot, norm } from "../../math/vectors.js";
import { region, solid, stroke } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";

/** @typedef {{old: Point, fresh: Point, count: number, times: string}} Update The tips before and after, its number, and what x is multiplied by. */

/** @type {Point} */
export const ORIGIN = [0, 0];

/** @param {Point} from @param {Point} direction @param {number} by @returns {Point} */
export const moved = (from, direction, by) => [from[0] + by * direction[0], from[1] + by * direction[1]];

/** @param {Point} direction @returns {Point} */
const leftOf = ([x, y]) => [-y, x];

/** @param {Sketch[]} sketches @returns {Sketch} */
export const together = (...sketches) => ({
  traces: sketches.flatMap(({ traces }) => traces),
  labels: sketches.flatMap(({ labels }) => labels),
});

/** An arrow and its name, unless it has no length. @param {string} uid @param {Label} label @param {number} pixel @returns {Sketch} */
export function namedArrow(uid, label, pixel, width = 2.5) {
  const path = arrow(label.from, label.to, 13 * pixel);
  return { traces: [solid(uid, path, label.colour, width)], labels: path.length ? [label] : [] };
}

/** @param {Update} update @param {number} pixel */
const arrows = ({ old, fresh, count, times }, pixel) =>
  together(
    namedArrow("old", { from: ORIGIN, to: old, letter: "w", index: count - 1, colour: "muted" }, pixel),
    namedArrow("new", { from: ORIGIN, to: fresh, letter: "w", index: count, colour: "accent" }, pixel),
    namedArrow("step", { from: old, to: fresh, text: times, letter: "x", colour: "ink" }, pixel, 1.5),
  );

/** The shadow's gain, beside a bar as long as the least that it can be. @param {Update} update @param {Point} along A unit vector. @param {{length: number, text: string}} least @param {number} pixel */
export function shadowMarks(update, along, least, pixel) {
  const [before, after] = [update.old, update.fresh].map((tip) => moved(ORIGIN, along, dot(along, tip)));
  const side = dot(leftOf(along), update.fresh) >= 0 ? -1 : 1;
  const from = moved(before, leftOf(along), 10 * side * pixel);
  const to = moved(from, along, least.length);
  const traces = [
    stroke("new-shadow", [ORIGIN, after], "accent-glow", 11),
    stroke("old-shadow", [ORIGIN, before], "muted", 0), // seen only when lit
    stroke("gain", [before, after], "minus", 7),
    stroke("margin-bar", [from, to], "pocket", 5),
    stroke("drops", [update.old, before, null, update.fresh, after], "muted", 1.2, "dot"),
  ];
  const labels = [
    { from, to, text: least.text, colour: "pocket" },
    { from: before, to: after, text: t("derive.mark.gain"), colour: "minus" },
  ];
  return together({ traces, labels }, arrows(update, pixel));
}

/** Where a step of this length would end if it left w's tip at a right angle, on the side that the update took. @param {Update} update @param {number} length */
export function squareStep({ old, fresh }, length) {
  const across = norm(old) ? leftOf(old) : fresh;
  return moved(old, across, ((dot(across, fresh) < 0 ? -1 : 1) * length) / (norm(across) || 1));
}

/** The update, leaning back from the longest step at a right angle. @param {Update} update @param {{length: number, text: string}} longest @param {number} pixel */
export function leanMarks(update, longest, pixel) {
  const { old, fresh } = update;
  const [corner, step] = [squareStep(update, longest.length), moved(fresh, old, -1)];
  const square = moved(corner, old, -1);
  const heading = Math.atan2(square[1], square[0]);
  const lean = Math.atan2(dot(leftOf(square), step), dot(square, step));
  const wedge = arc(0.55 * norm(step), heading, heading + lean).map((point) => moved(old, point, 1));
  const [up, back] = [squareStep(update, 10 * pixel), (-10 * pixel) / norm(old)];
  const traces = [
    region("lean", [old, ...wedge], "minus-tint", "minus", 1.2),
    stroke("radius", [old, corner], "plus", 2, "dash"),
    stroke("corner", norm(old) ? [up, moved(up, old, back), moved(old, old, back)] : [], "plus", 1.2),
  ];
  const labels = [{ from: old, to: corner, text: longest.text, colour: "plus" }];
  return together({ traces, labels: [] }, arrows(update, pixel), { traces: [], labels });
}

/** The longest that Pythagoras allows w to become. @param {Update} update @param {number} step The longest. @returns {Sketch} */
export function longestMarks(update, step) {
  const corner = squareStep(update, step);
  return {
    traces: [
      stroke("circle", circle(norm(corner)), "plus", 1.5),
      stroke("circle", [ORIGIN, corner], "plus", 1.2, "dot"),
    ],
    labels: [{ from: corner, to: corner, text: t("derive.mark.longest"), colour: "plus" }],
  };
}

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
