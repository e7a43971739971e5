/** The line through the origin that classifies the most points of the plane correctly. */

/**
 * As w rotates, a point changes sides only at the two angles where w is perpendicular to it.
 * So it is enough to sort those angles and try one w in each gap between them.
 * @param {number[][]} x @param {number[]} y @returns {number[]} w, of length 1.
 */
export function bestDirection(x, y) {
  const crossings = x.flatMap(([a, b]) => [Math.atan2(a, -b), Math.atan2(-a, b)]).sort((p, q) => p - q);
  const between = crossings.map((angle, i) => (angle + (crossings[i + 1] ?? crossings[0] + 2 * Math.PI)) / 2);
  const correctCounts = between.map(
    (angle) => x.filter(([a, b], n) => y[n] * (a * Math.cos(angle) + b * Math.sin(angle)) > 0).length,
  );
  const best = between[correctCounts.indexOf(Math.max(...correctCounts))];
  return [Math.cos(best), Math.sin(best)];
}
