import assert from "node:assert/strict";
import { test } from "node:test";
import { principalAxis, projected } from "../../static/js/math/projection.js";
import { assertNear } from "./near.js";

const X = [
  [0, 0, 7],
  [3, 4, 7],
  [6, 8, 7],
];

test("across is the place along the widest spread", () => assertNear(principalAxis(X).across, [-5, 0, 5]));

test("up is the distance from the boundary, stretched to the width, or a fixed height when there is only a bias", () => {
  assertNear(projected(X, [-8, 0, 2, 0], [-8, 0, 8]), [
    [-5, -5],
    [0, 0],
    [5, 5],
  ]);
  assertNear(projected(X, [-1, 0, 0, 0], [-1, -1, -1])[0], [-5, -2.5]);
});

test("a close call stays on its own side", () => {
  const points = projected(X, [0, 9, 0, 0], [Number.MIN_VALUE, 0, -Number.MIN_VALUE]);
  assert.deepEqual(
    points.map(([, up]) => Math.sign(up)),
    [1, 0, -1],
  );
});
