/**
 * Geometry for drawing: pure functions, in the data's coordinates.
 * A line is [c, a, b], the points where c + a·x + b·y = 0.
 */
/** @import {Path, Point, View} from "../model/types.js" */

/** @type {View} */
export const HOME = { x: 0, y: 0, half: 1.1 };

/** @param {View} view @returns {Point[]} */
export const corners = ({ x, y, half }) => [
  [x - half, y - half],
  [x + half, y - half],
  [x + half, y + half],
  [x - half, y + half],
];

/** @param {View} view @param {Point} point */
export const contains = (view, [x, y]) => Math.max(Math.abs(x - view.x), Math.abs(y - view.y)) <= view.half;

/** The view that holds these points with some room. @param {Point[]} points @returns {View} */
export function fit(points) {
  if (points.length === 0) return HOME;
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right, bottom, top] = [Math.min(left, x), Math.max(right, x), Math.min(bottom, y), Math.max(top, y)];
  }
  const [x, y] = [(left + right) / 2, (bottom + top) / 2];
  return sized({ x, y, half: 0.6 * Math.max(right - left, top - bottom) || HOME.half });
}

/** `view` with its side multiplied by `factor`, keeping `fixed` in place. @param {View} view @param {number} factor @param {Point} fixed */
export function zoomed(view, factor, [x, y] = [view.x, view.y]) {
  return sized({ x: x + (view.x - x) * factor, y: y + (view.y - y) * factor, half: view.half * factor });
}

/** Within the sizes at which floats can still tell pixels apart. @param {View} view @returns {View} */
export function sized({ x, y, half }) {
  return { x, y, half: Math.min(1e101, Math.max(half, 1e-90, 1e-11 * Math.abs(x), 1e-11 * Math.abs(y))) };
}

/** `value`, rounded to what the view can resolve: two decimals at first. @param {number} value @param {View} view */
export function snap(value, view) {
  const decimals = Math.ceil(2 - Math.log10(view.half));
  return Number(`${Math.round(value * 10 ** decimals)}e${-decimals}`) + 0;
}

/** @param {number[]} line @param {Point} point */
const side = ([c, a, b], [x, y]) => c + a * x + b * y;

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export const between = (from, to, share) => [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];

/** The part of a convex polygon on the positive side of a line, and the cut's two ends. @param {Point[]} polygon @param {number[]} line */
export function cut(polygon, line) {
  /** @type {{kept: Point[], edge: Point[]}} */
  const result = { kept: [], edge: [] };
  polygon.forEach((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    const [here, there] = [side(line, from), side(line, to)];
    if (here > 0) result.kept.push(from);
    if (here > 0 !== there > 0) {
      const crossing = between(from, to, here / (here - there));
      result.kept.push(crossing);
      result.edge.push(crossing);
    }
  });
  return result;
}

/** A line's path through the view, and the regions on its two sides. @param {number[]} line @param {View} view @returns {{edge: Path, plus: Path, minus: Path}} */
export function halves(line, view) {
  const { kept, edge } = cut(corners(view), line);
  const opposite = line.map((value) => -value);
  return { edge, plus: kept, minus: cut(corners(view), opposite).kept };
}

/** Where to put a marker for a line outside the view: at the rim, on the way to it. @param {number[]} line @param {View} view */
export function towards(line, view) {
  const sign = -Math.sign(side(line, [view.x, view.y])) / Math.max(Math.abs(line[1]), Math.abs(line[2]));
  /** @param {number} share @returns {Point} */
  const at = (share) => [view.x + share * view.half * sign * line[1], view.y + share * view.half * sign * line[2]];
  return arrow(at(0.86), at(0.97), view.half / 20);
}

/** One outline for the shaft and the head. Its fourth point is the tip. @param {Point} tail @param {Point} tip @param {number} head @returns {Point[]} */
export function arrow(tail, tip, head) {
  const length = Math.hypot(tip[0] - tail[0], tip[1] - tail[1]);
  if (length === 0) return [];
  const neck = between(tip, tail, Math.min(head / length, 0.6));
  const [dx, dy] = [0.36 * (tip[1] - neck[1]), -0.36 * (tip[0] - neck[0])];
  return [tail, neck, [neck[0] + dx, neck[1] + dy], tip, [neck[0] - dx, neck[1] - dy], neck];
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
