import assert from "node:assert/strict";
import { test } from "node:test";
import { conicOf, featuresOf } from "../../static/js/math/features.js";

test("features are x₀, the sample and the declared products", () => {
  assert.deepEqual(featuresOf([2, 3], 0.5, []), [0.5, 2, 3]);
  assert.deepEqual(
    featuresOf([2, 3], 1, [
      [0, 0],
      [0, 1],
      [1, 1],
    ]),
    [1, 2, 3, 4, 6, 9],
  );
});

test("each product's weight becomes the coefficient of that product", () => {
  assert.deepEqual(
    conicOf([4, 2, 3, 7, 8], 0.5, [
      [1, 1],
      [0, 0],
    ]),
    [2, 2, 3, 8, 0, 7],
  );
});
