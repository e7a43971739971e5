/** The plane of the weights (w₁, w₂) at one bias, in which each sample is a half-plane and a run is a path. */
/** @import {Point, View} from "./types.js" */
import { cut, lineValue } from "./lines.js";
import { corners, fit, zoomed } from "./view.js";

/** For each row, the line on whose positive side y·(offset + w₁x₁ + w₂x₂) > 0. @param {number[][]} x @param {number[]} y @param {number} offset The bias times x₀. */
export const constraints = (x, y, offset) => x.map((row, n) => [offset, ...row].map((value) => y[n] * value));

/** The part of the view in which every row is right. A sliver that is due only to rounding counts as empty. @param {number[][]} lines @param {View} view */
export function solutions(lines, view) {
  const kept = lines.reduce((polygon, line) => cut(polygon, line).kept, corners(view));
  const [x, y] = [0, 1].map((i) => kept.reduce((sum, corner) => sum + corner[i], 0) / kept.length);
  const isInside = lines.every((line) => lineValue(line, [x, y]) > 1e-12 * view.half * Math.hypot(line[1], line[2]));
  return isInside ? kept : [];
}

/** The view that holds a path and the origin. @param {Point[]} path */
export const pathView = (path) => zoomed(fit([[0, 0], ...path]), 1.25);

/** Which line is nearest to `point`, if one is within `maxDistance`. @param {number[][]} lines @param {Point} point @param {number} maxDistance */
export function nearestLine(lines, point, maxDistance) {
  let [nearest, least] = [-1, maxDistance];
  lines.forEach((line, i) => {
    const distance = Math.abs(lineValue(line, point)) / Math.hypot(line[1], line[2]);
    if (distance < least) [nearest, least] = [i, distance];
  });
  return nearest < 0 ? null : nearest;
}
