/** Places all the marks' labels at once, so that they avoid the samples, the lines and each other. */
/** @import {Point, View} from "../math/types.js" */
/** @import {Label, Trace} from "./traces.js" */
import { labelPlaces } from "../math/label-places.js";
import { typeset } from "./canvas-painter.js";
import { samplePositions } from "./positions.js";
import { magnification } from "./theme.js";
import { labels, sampleSize } from "./traces.js";

/** With more obstacles than this no place is free, and searching for one would slow every frame. */
const MOST = { samples: 300, corners: 8, curve: 24 };

/** @param {Trace} trace @param {number} i @returns {Point} */
const corner = ({ x, y }, i) => [Number(x[i]), Number(y[i])];

/** @param {Trace} trace @returns {[Point, Point][]} */
const segments = (trace) =>
  trace.x.flatMap((x, i) =>
    i > 0 && x !== null && trace.x[i - 1] !== null ? [[corner(trace, i - 1), corner(trace, i)]] : [],
  );

/** Approximate a circle or an arc by a few of its points. @param {Trace} trace @returns {Trace} */
function coarse(trace) {
  /** @param {unknown} _ @param {number} i */
  const isKept = (_, i) => i % Math.ceil(trace.x.length / MOST.curve) === 0;
  return { ...trace, x: trace.x.filter(isKept), y: trace.y.filter(isKept) };
}

/** @param {Label[]} items @param {Trace[]} traces The other marks. @param {View & {halfUp?: number}} view @param {number} pixel */
export function placedLabels(items, traces, view, pixel, at = samplePositions()) {
  const simple = traces.filter(({ x }) => x.length <= MOST.corners);
  const spots = simple.filter(({ marker }) => marker).flatMap((trace) => trace.x.map((_, i) => corner(trace, i)));
  const curves = traces.filter(({ x, line }) => line && x.length > MOST.corners && !x.includes(null)).map(coarse);
  const obstacles = {
    points: [...(at.length > MOST.samples ? [] : at), ...spots],
    radius: sampleSize(at.length) * pixel, // that of a ring
    lines: [...simple, ...curves].filter(({ line }) => line?.width > 0).flatMap(segments),
  };
  const requests = items.map((label) => {
    const [{ width, height }, unit] = [typeset(label), pixel / magnification()];
    return { ...label, width: width * unit, height: height * unit };
  });
  return labels("names", items, labelPlaces(requests, obstacles, view));
}
