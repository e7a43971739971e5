/** The line through the origin that gets the most points of the plane right. */

/**
 * A point changes sides only as w passes a right angle to it. So it is enough to try one w between each pair of neighbouring such angles.
 * @param {number[][]} x @param {number[]} y @returns {number[]} w, of length 1.
 */
export function bestDirection(x, y) {
  const turns = x.flatMap(([a, b]) => [Math.atan2(a, -b), Math.atan2(-a, b)]).sort((p, q) => p - q);
  const between = turns.map((angle, i) => (angle + (turns[i + 1] ?? turns[0] + 2 * Math.PI)) / 2);
  const right = between.map(
    (angle) => x.filter(([a, b], n) => y[n] * (a * Math.cos(angle) + b * Math.sin(angle)) > 0).length,
  );
  const best = between[right.indexOf(Math.max(...right))];
  return [Math.cos(best), Math.sin(best)];
}
