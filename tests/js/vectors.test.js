import assert from "node:assert/strict";
import { test } from "node:test";
import { dot, isZero, norm } from "../../static/js/math/vectors.js";

test("the dot product and the length are the textbook's", () => {
  assert.equal(dot([1, 3, 3], [-3, 1, 1]), 3);
  assert.equal(norm([2, -3, 6]), 7);
});

test("a length survives where its square would overflow", () => assert.equal(norm([0, -1e200]), 1e200));

test("only a vector of zeros is zero", () =>
  assert.deepEqual(
    [
      [0, -0],
      [0, 1e-300],
    ].map(isZero),
    [true, false],
  ));
