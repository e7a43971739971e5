import assert from "node:assert/strict";
import { test } from "node:test";
import { isMistake, score, withCloseCalls } from "../../static/js/math/scores.js";

const ROUNDING = { tolerance: 1e-15, floor: 1e-300 };

test("a score well clear of zero is the float's", () =>
  assert.equal(score({ w: [-3, 1, 1] }, 0, [1, 4, 3], ROUNDING), 4));

test("0.1 + 0.2 − 0.3 is a tie", () => assert.equal(score({ w: [0.1, 0.2, -0.3] }, 0, [1, 1, 1], ROUNDING), 0));

test("a score under the floor is a tie", () => assert.equal(score({ w: [1e-160] }, 0, [1e-160], ROUNDING), 0));

test("a close call has the engine's sign, for its own state and row alone", () => {
  // 3 × 0.3333333333333333 − 1 is −1e−16, and 0 in floats.
  const states = withCloseCalls(
    [{ w: [-1, 3] }, { w: [-1, 3] }],
    [
      [1, 2, -1],
      [1, 0, 1],
    ],
  );
  const signs = states.map((state) => [0, 1, 2].map((n) => Math.sign(score(state, n, [1, 1 / 3], ROUNDING))));
  assert.deepEqual(signs, [
    [0, 0, 0],
    [1, 0, -1],
  ]);
});

test("a tie is wrong for both labels, or for the one that it is not given to", () => {
  const wrong = (value, zero) => [1, -1].filter((label) => isMistake(value, label, zero));
  assert.deepEqual([wrong(0, "mistake"), wrong(0, "positive"), wrong(0, "negative")], [[1, -1], [-1], [1]]);
  assert.deepEqual([wrong(2, "negative"), wrong(-2, "positive")], [[-1], [1]]);
});
