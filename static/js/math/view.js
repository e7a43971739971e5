/** The square of the plane that a plot shows. */
/** @import {Point, View} from "./types.js" */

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

/** Limit the view to sizes at which floats can still tell neighbouring pixels apart. @param {View} view @returns {View} */
export function sized({ x, y, half }) {
  return { x, y, half: Math.min(1e101, Math.max(half, 1e-90, 1e-11 * Math.abs(x), 1e-11 * Math.abs(y))) };
}

/** `value`, rounded to what the view can resolve: two decimals in the opening view. @param {number} value @param {View} view */
export function snap(value, view) {
  const decimals = Math.ceil(2 - Math.log10(view.half));
  return Number(`${Math.round(value * 10 ** decimals)}e${-decimals}`) + 0;
}
