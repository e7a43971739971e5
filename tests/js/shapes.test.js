import assert from "node:assert/strict";
import { test } from "node:test";
import { arrow, arrowScale, circle, towards, visibleScale } from "../../static/js/math/shapes.js";
import { assertNear } from "./near.js";

const VIEW = { x: 0, y: 0, half: 1 };

test("an arrow's outline has its tip fourth, and an arrow of no length has none", () => {
  assertNear(arrow([0, 0], [10, 0], 1), [
    [0, 0],
    [9, 0],
    [9, -0.36],
    [10, 0],
    [9, 0.36],
    [9, 0],
  ]);
  assert.deepEqual(arrow([1, 1], [1, 1], 1), []);
});

test("arrows keep their true size if they fit, and otherwise take a round scale", () => {
  assertNear(
    [0.5, 3, 0.001, 0].map((length) => arrowScale([[length, 0]], [0, 0], VIEW)),
    [1, 0.25, 500, 1],
  );
});

test("an arrow towards the near edge is scaled to stay in view", () =>
  assertNear(arrowScale([[0.2, 0]], [0.88, 0], VIEW), 0.5));

test("a vector keeps the shared scale unless that makes it too long or too short", () => {
  assertNear(
    [0.5, 100, 0.01].map((scale) => visibleScale([0, 1], scale, [0, 0], VIEW)),
    [0.5, 0.686, 0.686],
  );
});

test("the marker for a line out of view points at it", () => assertNear(towards([5, 1, 0], VIEW)[3], [-0.97, 0]));

test("a circle closes", () =>
  assertNear(
    [0, 45, 180].map((i) => circle(2)[i]),
    [
      [2, 0],
      [0, 2],
      [2, 0],
    ],
  ));
