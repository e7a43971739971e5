/** Where each class has the highest score. A class's scores over the plane are a line [c, a, b]: c + a·x + b·y. */
/** @import {Path, Point, View} from "./types.js" */
import { cut } from "./lines.js";
import { isZero } from "./vectors.js";
import { corners } from "./view.js";

/** @typedef {{edge: Path, areas: Path[]}} Regions */

const CELLS = 36; // along each side of the view, for scores that are not linear

/** The part of a convex polygon in which class k wins. @param {Point[]} polygon @param {number[][]} lines @param {number} k @param {boolean} lastWinsTies */
function areaOf(polygon, lines, k, lastWinsTies) {
  let area = polygon;
  for (let j = 0; j < lines.length && area.length > 0; j++) {
    const lead = lines[k].map((value, i) => value - lines[j][i]);
    if (!isZero(lead)) area = cut(area, lead).kept;
    else if (lastWinsTies ? j > k : j < k) area = [];
  }
  return area;
}

/** Two neighbours run along their border in opposite directions, so keeping one direction draws it once. @param {Point[]} area @param {Point[]} frame @returns {Path} */
function innerSides(area, frame) {
  return area.flatMap((from, i) => {
    const to = area[(i + 1) % area.length];
    const isOnFrame = frame.some((corner) =>
      [0, 1].some((axis) => from[axis] === corner[axis] && to[axis] === corner[axis]),
    );
    const isForward = Math.PI * (to[0] - from[0]) + (to[1] - from[1]) > 0; // a slope that no typed weights give
    return isForward && !isOnFrame ? [from, to, null] : [];
  });
}

/** @param {number[][]} lines One for each class. @param {View} view @param {boolean} lastWinsTies @returns {Regions} */
export function straightRegions(lines, view, lastWinsTies) {
  const frame = corners(view);
  const areas = lines.map((_, k) => areaOf(frame, lines, k, lastWinsTies));
  return { edge: areas.flatMap((area) => innerSides(area, frame)), areas };
}

/**
 * For scores that are quadratic: in each small cell, they are replaced by their tangent planes.
 * @param {number[][]} conics For each class, the coefficients of 1, x, y, x², xy and y².
 * @param {View} view @param {boolean} lastWinsTies @returns {Regions}
 */
export function curvedRegions(conics, view, lastWinsTies) {
  const half = view.half / CELLS;
  const cells = Array.from({ length: CELLS ** 2 }, (_, i) => {
    const [x, y] = [
      view.x + half * (2 * (i % CELLS) + 1 - CELLS),
      view.y + half * (2 * Math.floor(i / CELLS) + 1 - CELLS),
    ];
    const tangents = conics.map(([c, a, b, xx, xy, yy]) => [
      c - xx * x * x - xy * x * y - yy * y * y,
      a + 2 * xx * x + xy * y,
      b + 2 * yy * y + xy * x,
    ]);
    return straightRegions(tangents, { x, y, half }, lastWinsTies);
  });
  return {
    edge: cells.flatMap(({ edge }) => edge),
    areas: conics.map((_, k) => cells.flatMap(({ areas }) => (areas[k].length > 0 ? [...areas[k], null] : []))),
  };
}
