import assert from "node:assert/strict";
import { test } from "node:test";
import { arrowInSpace, cubeAround, degreesFromEdgeOn, planeInBox, plus } from "../../static/js/math/space.js";
import { dot, norm } from "../../static/js/math/vectors.js";

const CUBE = { low: [-1, -1, -1], high: [1, 1, 1] };
const isNear = (a, b) => Math.abs(a - b) < 1e-9;

test("a plane across a cube's diagonal meets it in a regular hexagon, whose corners come in order", () => {
  const corners = planeInBox([0, 1, 1, 1], CUBE);
  assert.equal(corners.length, 6);
  corners.forEach((corner, i) => {
    assert(isNear(dot(corner, [1, 1, 1]), 0));
    assert(isNear(norm(plus(corner, corners[(i + 1) % 6], -1)), Math.SQRT2));
  });
});

test("a plane that misses the box, or has no direction, leaves nothing to draw", () => {
  assert.deepEqual(planeInBox([5, 0, 0, 1], CUBE), []);
  assert.deepEqual(planeInBox([0, 0, 0, 0], CUBE), []);
});

test("a cube has equal sides and holds its points, even a single one", () => {
  const { low, high } = cubeAround([
    [0, 10, 3],
    [10, 11, 3],
  ]);
  assert.deepEqual(plus(high, low, -1), [12, 12, 12]);
  assert.deepEqual(cubeAround([[2, 2, 2]]), { low: [1, 1, 1], high: [3, 3, 3] });
});

test("an upright arrow has a head, and one of no length is not drawn", () => {
  const ends = arrowInSpace([0, 0, 0], [0, 0, 1], 0.1).filter(Boolean);
  assert(ends.flat().every(Number.isFinite) && ends.some(([x, , z]) => x > 0 && isNear(z, 0.9)));
  assert.deepEqual(arrowInSpace([1, 1, 1], [1, 1, 1], 0.1), []);
});

test("a plane is edge on when the eye is in it", () => {
  assert(isNear(degreesFromEdgeOn([0, 1, 0, 0], { around: 90, above: 30 }), 0));
  assert(isNear(degreesFromEdgeOn([0, 0, 0, 2], { around: 17, above: 30 }), 30));
});
