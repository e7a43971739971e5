/** Outlines of arrows and other marks, in the data's coordinates. */
/** @import {Path, Point, View} from "./types.js" */
import { between, lineValue } from "./lines.js";

/** One outline for the shaft and the head. Its fourth point is the tip. @param {Point} tail @param {Point} tip @param {number} head @returns {Point[]} */
export function arrow(tail, tip, head) {
  const length = Math.hypot(tip[0] - tail[0], tip[1] - tail[1]);
  if (length === 0) return [];
  const neck = between(tip, tail, Math.min(head / length, 0.6));
  const [dx, dy] = [0.36 * (tip[1] - neck[1]), -0.36 * (tip[0] - neck[0])];
  return [tail, neck, [neck[0] + dx, neck[1] + dy], tip, [neck[0] - dx, neck[1] - dy], neck];
}

/** A small arrow at the edge of the view, pointing towards a line that is outside it. @param {number[]} line @param {View} view */
export function towards(line, view) {
  const sign = -Math.sign(lineValue(line, [view.x, view.y])) / Math.max(Math.abs(line[1]), Math.abs(line[2]));
  /** @param {number} share @returns {Point} */
  const at = (share) => [view.x + share * view.half * sign * line[1], view.y + share * view.half * sign * line[2]];
  return arrow(at(0.86), at(0.97), view.half / 20);
}

/** The largest scale at which these vectors, drawn from `tail`, stay in view. @param {Point[]} vectors @param {Point} tail @param {View} view */
function largestScale(vectors, tail, view) {
  const offset = [tail[0] - view.x, tail[1] - view.y];
  let most = Infinity;
  for (const vector of vectors) {
    vector.forEach((value, i) => {
      most = Math.min(most, (0.98 * (view.half - Math.sign(value) * offset[i])) / Math.abs(value));
    });
  }
  return most;
}

/** The one scale at which all these vectors can be seen: 1 if they fit and are not tiny. @param {Point[]} vectors @param {Point} tail @param {View} view */
export function arrowScale(vectors, tail, view) {
  const most = largestScale(vectors, tail, view);
  if (most === Infinity || (most >= 1 && most < 10)) return 1;
  const decade = 10 ** Math.floor(Math.log10(most));
  return decade * ([5, 4, 2.5, 2].find((round) => round * decade <= most) ?? 1);
}

/** `scale` if the vector can be seen well at it, and otherwise one at which it can. @param {Point} vector @param {number} scale @param {Point} tail @param {View} view */
export function visibleScale(vector, scale, tail, view) {
  const most = largestScale([vector], tail, view);
  return most === Infinity || (scale <= most && scale >= most / 8) ? scale : 0.7 * most;
}

/** About the origin. @param {number} radius @returns {Point[]} */
export const circle = (radius) =>
  Array.from({ length: 181 }, (_, i) => [radius * Math.cos((i * Math.PI) / 90), radius * Math.sin((i * Math.PI) / 90)]);

/** @param {Point} centre @param {number} arm @returns {Path} */
export const crosshair = ([x, y], arm) => [[x - arm, y], [x + arm, y], null, [x, y - arm], [x, y + arm]];
