/** The quantities that the proof follows through one update, and planes in which to draw them without distortion.
 * The "shadow" of w is its projection on the target direction w_f. */
/** @import {Point} from "./types.js" */
import { dot, norm } from "./vectors.js";

/**
 * @typedef {object} Limits What the proof promises of a run.
 * @property {number} leastGain ηρ
 * @property {number} longestStep ηR
 * @property {number} startShadow a
 * @property {number} startLength ‖s‖
 */

/** After t updates the shadow of w is at least this long. @param {Limits} limits @param {number} t */
export const wallAt = ({ startShadow, leastGain }, t) => startShadow + t * leastGain;

/** After t updates w is at most this long. @param {Limits} limits @param {number} t */
export const circleAt = ({ startLength, longestStep }, t) => Math.hypot(startLength, Math.sqrt(t) * longestStep);

/** The shadow before an update, and its gain. Rounding may not take that below ηρ. @param {number[]} target @param {number[]} old @param {number[]} step @param {number} least */
export const shadowParts = (target, old, step, least) => [dot(target, old), Math.max(least, dot(target, step))];

/** The three terms of ‖old + step‖². The second is that of a mistake, so rounding may not take it above 0. @param {number[]} old @param {number[]} step */
export const lengthParts = (old, step) => [dot(old, old), Math.min(0, 2 * dot(old, step)), dot(step, step)];

/**
 * w as its projection on a unit vector, and the length of the remainder. That length has a sign only in two dimensions.
 * @param {number[]} unit @param {number[]} w @returns {Point}
 */
export function shadowAndRest(unit, w, isFlat = false) {
  const shadow = dot(unit, w);
  const [[a, b], [x, y]] = [unit.slice(-2), w.slice(-2)];
  return [shadow, isFlat ? a * y - b * x : norm(w.map((value, i) => value - shadow * unit[i]))];
}

/** The tips of w before and after an update, in the plane that holds both. @param {number[]} old @param {number[]} step @returns {[Point, Point]} */
export function updatePlane(old, step) {
  const length = norm(old);
  const unit = old.map((value) => value / (length || 1));
  const [back, up] = shadowAndRest(unit, step);
  return [
    [length, 0],
    [length + back, up],
  ];
}

/** Points of a circle about the origin. @param {number} radius @param {number} from An angle. @param {number} to @returns {Point[]} */
export const arc = (radius, from, to) =>
  Array.from({ length: 61 }, (_, i) => {
    const angle = from + ((to - from) * i) / 60;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });

/** The region where w can still be: beyond the line x = wall, and inside the circle. It is empty if they do not meet. @param {number} wall @param {number} radius */
export function room(wall, radius) {
  if (wall > radius * (1 + 1e-12) || radius === 0) return [];
  const angle = Math.acos(Math.max(-1, Math.min(1, wall / radius)));
  return arc(radius, -angle, angle);
}

/** Each point's distance from the line of a unit vector: negative on the wrong side. @param {number[]} unit @param {number[][]} x @param {number[]} y */
export const distances = (unit, x, y) => x.map((point, n) => y[n] * dot(unit, point));
