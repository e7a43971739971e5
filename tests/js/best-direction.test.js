import assert from "node:assert/strict";
import { test } from "node:test";
import { bestDirection } from "../../static/js/math/best-direction.js";
import { degreesBetween } from "../../static/js/math/vectors.js";

const right = (x, y, [a, b]) => x.filter((point, n) => y[n] * (a * point[0] + b * point[1]) > 0).length;

test("no direction in a fine sweep gets more points right", () => {
  let seed = 1;
  const draw = () => {
    seed = (seed * 48271) % 2147483647;
    return (seed % 9) - 4;
  };
  for (let trial = 0; trial < 40; trial++) {
    const x = Array.from({ length: 8 }, () => [draw(), draw()]);
    const y = x.map(() => (draw() > 0 ? 1 : -1));
    const sweep = Array.from({ length: 1000 }, (_, i) => right(x, y, [Math.cos(i + 0.1), Math.sin(i + 0.1)]));
    assert.equal(right(x, y, bestDirection(x, y)), Math.max(...sweep));
  }
});

test("angles are in whole degrees, and a right angle from nothing", () => {
  assert.deepEqual(
    [degreesBetween([1, 0], [-2, 2]), degreesBetween([3, 1], [6, 2]), degreesBetween([0, 0], [1, 1])],
    [135, 0, 90],
  );
});
