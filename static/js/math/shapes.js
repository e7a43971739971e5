/** Outlines of arrows and other marks, and places for their labels, in the data's coordinates. */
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

/** Where to put a marker for a line outside the view: at the rim, on the way to it. @param {number[]} line @param {View} view */
export function towards(line, view) {
  const sign = -Math.sign(lineValue(line, [view.x, view.y])) / Math.max(Math.abs(line[1]), Math.abs(line[2]));
  /** @param {number} share @returns {Point} */
  const at = (share) => [view.x + share * view.half * sign * line[1], view.y + share * view.half * sign * line[2]];
  return arrow(at(0.86), at(0.97), view.half / 20);
}

/** A place beside a segment, on the side away from `other`. @param {Point} from @param {Point} to @param {Point} other @param {number} gap @returns {Point} */
export function beside(from, to, other, gap, share = 0.55) {
  const [x, y] = between(from, to, share);
  const [dx, dy] = [to[1] - from[1], from[0] - to[0]];
  const away = (dx * (other[0] - x) + dy * (other[1] - y) > 0 ? -gap : gap) / (Math.hypot(dx, dy) || 1);
  return [x + away * dx, y + away * dy];
}

/** The one scale at which all these vectors, drawn from `tail`, can be seen: 1 if they fit and are not tiny. @param {Point[]} vectors @param {Point} tail @param {View} view */
export function arrowScale(vectors, tail, view) {
  const offset = [tail[0] - view.x, tail[1] - view.y];
  let most = Infinity;
  for (const vector of vectors) {
    vector.forEach((value, i) => {
      const room = Math.max(view.half - Math.sign(value) * offset[i], view.half / 4);
      most = Math.min(most, (0.98 * room) / Math.abs(value));
    });
  }
  if (most === Infinity || (most >= 1 && most < 10)) return 1;
  const decade = 10 ** Math.floor(Math.log10(most));
  return decade * ([5, 4, 2.5, 2].find((round) => round * decade <= most) ?? 1);
}

/** About the origin. @param {number} radius @returns {Point[]} */
export const circle = (radius) =>
  Array.from({ length: 181 }, (_, i) => [radius * Math.cos((i * Math.PI) / 90), radius * Math.sin((i * Math.PI) / 90)]);

/** @param {Point} centre @param {number} arm @returns {Path} */
export const crosshair = ([x, y], arm) => [[x - arm, y], [x + arm, y], null, [x, y - arm], [x, y + arm]];
