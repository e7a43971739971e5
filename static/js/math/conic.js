/** The boundary when a transform adds products: where c + a·x + b·y + d·x² + e·xy + f·y² = 0. */
/** @import {Path, Point, View} from "./types.js" */

const POINTS = 48; // along each branch
const TINY = 1e-9;

/** The real roots of c + b·t + a·t², in order, without the cancellation of the school formula. @param {number} c @param {number} b @param {number} a */
function roots(c, b, a) {
  const q = -(b + (b < 0 ? -1 : 1) * Math.sqrt(b * b - 4 * a * c)) / 2;
  return [q / a, c / q].filter(Number.isFinite).sort((s, t) => s - t);
}

/** @param {number} t */
const isInside = (t) => Math.abs(t) < 1;

/** The same curve in coordinates that run from −1 to 1 across the view. @param {number[]} conic @param {View} view */
function normalised([c, a, b, d, e, f], { x, y, half }) {
  const moved = [
    c + a * x + b * y + d * x * x + e * x * y + f * y * y,
    (a + 2 * d * x + e * y) * half,
    (b + e * x + 2 * f * y) * half,
    ...[d, e, f].map((value) => value * half * half),
  ];
  const size = Math.max(...moved.map(Math.abs)) || 1;
  return moved.map((value) => value / size);
}

/**
 * The curve's path through the view, and the regions on its two sides. The view is cut into strips wherever
 * the curve turns back or meets the top or bottom. Within a strip, each branch runs from side to side.
 * @param {number[]} conic @param {View} view
 */
export function conicHalves(conic, view) {
  const [c, a, b, d, e, f] = normalised(conic, view);
  /** @param {number} u @param {number} v */
  const value = (u, v) => c + a * u + b * v + d * u * u + e * u * v + f * v * v;
  /** @param {number} u */
  const heights = (u) => roots(value(u, 0), b + e * u, f);
  /** @param {number} u @param {number} v @returns {Point} */
  const place = (u, v) => [view.x + u * view.half, view.y + Math.max(-1, Math.min(1, v)) * view.half];
  const turns = roots(b * b - 4 * f * c, 2 * b * e - 4 * f * a, e * e - 4 * f * d);
  const exits = [-1, 1].flatMap((v) => roots(value(0, v), a + e * v, d));
  const cuts = [-1, ...[...turns, ...exits].filter(isInside).sort((s, t) => s - t), 1];

  /** @type {{edge: Path, plus: Path, minus: Path}} */
  const result = { edge: [], plus: [], minus: [] };
  cuts.slice(1).forEach((right, i) => {
    const [middle, half] = [(cuts[i] + right) / 2, (right - cuts[i]) / 2];
    if (half < TINY) return;
    // Closer together at the ends, where a branch may stand upright.
    const us = Array.from(
      { length: POINTS + 1 },
      (_, k) => middle - (half - TINY / 2) * Math.cos((k * Math.PI) / POINTS),
    );
    const crossings = heights(middle);
    const branches = crossings.flatMap((v, k) =>
      isInside(v) ? [us.map((u) => place(u, heights(u)[k] ?? -(b + e * u) / (2 * f)))] : [],
    );
    const levels = [-1, ...crossings.filter(isInside), 1];
    const [bottom, top] = [-1, 1].map((v) => [place(cuts[i], v), place(right, v)]);
    [...branches, top].forEach((above, k) => {
      const sign = value(middle, (2 * levels[k] + levels[k + 1]) / 3);
      if (sign) result[sign > 0 ? "plus" : "minus"].push(...(branches[k - 1] ?? bottom), ...above.toReversed(), null);
    });
    result.edge.push(...branches.flatMap((branch) => [...branch, null]));
    const isUpright = isInside(right) && [-1, 0, 1].every((v) => Math.abs(value(right, v)) < 100 * TINY);
    if (isUpright) result.edge.push(place(right, -1), place(right, 1), null);
  });
  return result;
}
