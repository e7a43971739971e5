import assert from "node:assert/strict";
import { test } from "node:test";
import { constraints, nearestLine, pathView, solutions } from "../../static/js/math/weight-space.js";

const VIEW = { x: 0, y: 0, half: 2 };

test("○(1, 0) and ✕(0, 1) at bias −1 are right where w₁ > 1 and w₂ < 1", () => {
  const corners = solutions(
    constraints(
      [
        [1, 0],
        [0, 1],
      ],
      [1, -1],
      -1,
    ),
    VIEW,
  );
  assert.deepEqual(corners, [
    [1, -2],
    [2, -2],
    [2, 1],
    [1, 1],
  ]);
});

test("a ○ and a ✕ on one spot have no solution", () =>
  assert.deepEqual(
    solutions(
      constraints(
        [
          [1, 0],
          [1, 0],
        ],
        [1, -1],
        0,
      ),
      VIEW,
    ),
    [],
  ));

test("the nearest line is by distance, not by score, and must be within reach", () => {
  assert.deepEqual(
    [1, 0.05].map((reach) =>
      nearestLine(
        [
          [0, 1, 0],
          [0, 0, 100],
        ],
        [0.3, 0.1],
        reach,
      ),
    ),
    [1, null],
  );
});

test("a path's view holds the origin", () => assert.deepEqual(pathView([[10, 10]]), { x: 5, y: 5, half: 7.5 }));
