/** Lines and the half-planes beside them. A line is [c, a, b], the points where c + a·x + b·y = 0. */
/** @import {Path, Point, View} from "./types.js" */
import { corners } from "./view.js";

/** @param {number[]} line @param {Point} point */
export const lineValue = ([c, a, b], [x, y]) => c + a * x + b * y;

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export const between = (from, to, share) => [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];

/** The part of a convex polygon on the positive side of a line, and the two points where the line crosses it. @param {Point[]} polygon @param {number[]} line */
export function cut(polygon, line) {
  /** @type {{kept: Point[], edge: Point[]}} */
  const result = { kept: [], edge: [] };
  polygon.forEach((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    const [here, there] = [lineValue(line, from), lineValue(line, to)];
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
