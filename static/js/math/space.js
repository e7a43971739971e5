/** Geometry for the 3-D view. A plane is [c, a, b, d], the points where c + a·x + b·y + d·z = 0. */
import { dot, norm } from "./vectors.js";

/**
 * @typedef {{low: number[], high: number[]}} Box Two opposite corners.
 * @typedef {{around: number, above: number}} Bearing Where the eye is, in degrees: round the vertical axis, and over the floor.
 */

/** @param {number[]} a @param {number[]} b @param {number} times */
export const plus = (a, b, times = 1) => a.map((value, i) => value + times * b[i]);

/** @param {number[]} a @param {number} times */
export const scaled = (a, times) => a.map((value) => times * value);

/** @param {number[]} a */
export const unit = (a) => scaled(a, 1 / (norm(a) || 1));

/** @param {number[]} a @param {number[]} b */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** Two unit vectors at right angles to `direction` and to each other. @param {number[]} direction */
function across(direction) {
  const along = unit(direction);
  const first = unit(cross(along, Math.abs(along[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0]));
  return [first, cross(along, first)];
}

/** The smallest box round these points. @param {number[][]} points @returns {Box} */
export const boxAround = (points) => ({
  low: points.reduce((least, point) => least.map((value, i) => Math.min(value, point[i]))),
  high: points.reduce((most, point) => most.map((value, i) => Math.max(value, point[i]))),
});

/** @param {Box} box */
export const centreOf = ({ low, high }) => scaled(plus(low, high), 0.5);

/** A cube with some room round these points. In a cube a right angle looks like one. @param {number[][]} points @returns {Box} */
export function cubeAround(points) {
  const box = boxAround(points);
  const half = 0.6 * Math.max(...plus(box.high, box.low, -1)) || 1;
  return { low: plus(centreOf(box), [1, 1, 1], -half), high: plus(centreOf(box), [1, 1, 1], half) };
}

/** The corners, in order, of the polygon in which a plane meets a box. @param {number[]} plane @param {Box} box */
export function planeInBox([constant, ...normal], { low, high }) {
  const corners = Array.from({ length: 8 }, (_, k) => low.map((value, axis) => (k & (1 << axis) ? high[axis] : value)));
  const values = corners.map((corner) => constant + dot(normal, corner));
  const crossings = corners.flatMap((corner, from) =>
    [1, 2, 4]
      .map((bit) => from | bit)
      .filter((to) => values[from] > 0 !== values[to] > 0)
      .map((to) => plus(corner, plus(corners[to], corner, -1), values[from] / (values[from] - values[to]))),
  );
  if (crossings.length === 0) return [];
  const total = crossings.reduce((sum, point) => plus(sum, point));
  const [middle, [u, v]] = [scaled(total, 1 / crossings.length), across(normal)];
  /** @param {number[]} point */
  const angle = (point) => Math.atan2(dot(v, plus(point, middle, -1)), dot(u, plus(point, middle, -1)));
  return crossings.sort((a, b) => angle(a) - angle(b));
}

const BARBS = 12;

/** A shaft, and a cone of barbs so that it has a head from every side. Null lifts the pen. @param {number[]} from @param {number[]} to @param {number} head */
export function arrowInSpace(from, to, head) {
  const shaft = plus(to, from, -1);
  if (norm(shaft) === 0) return [];
  const length = Math.min(head, norm(shaft) / 2);
  const [neck, [u, v]] = [plus(to, unit(shaft), -length), across(shaft)];
  const barbs = Array.from({ length: BARBS }, (_, k) => {
    const angle = (2 * Math.PI * k) / BARBS;
    return plus(plus(neck, u, 0.3 * length * Math.cos(angle)), v, 0.3 * length * Math.sin(angle));
  });
  return [from, ...barbs].flatMap((end) => [end, to, null]);
}

/** The unit vector from the middle of the box towards the eye. @param {Bearing} bearing */
export function eyeAt({ around, above }) {
  const [turn, tilt] = scaled([around, above], Math.PI / 180);
  return [Math.cos(tilt) * Math.cos(turn), Math.cos(tilt) * Math.sin(turn), Math.sin(tilt)];
}

/** How far a plane in a cube is from being seen edge on. @param {number[]} plane @param {Bearing} bearing */
export const degreesFromEdgeOn = ([, ...normal], bearing) =>
  (Math.asin(Math.min(1, Math.abs(dot(unit(normal), eyeAt(bearing))))) * 180) / Math.PI;
