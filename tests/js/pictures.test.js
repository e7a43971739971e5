import assert from "node:assert/strict";
import { test } from "node:test";
import { changedRows, confusion, judge, pixelsUnderPen, shifted, weightRows } from "../../static/js/math/pictures.js";

test("a moved picture loses what goes over an edge, and nothing wraps round", () => {
  assert.deepEqual(shifted([1, 2, 3, 4, 5, 6], 3, 1, 0, 0), [0, 1, 2, 0, 4, 5]);
  assert.deepEqual(shifted([1, 2, 3, 4, 5, 6], 3, -1, 1, 0), [0, 0, 0, 2, 3, 0]);
});

test("scores that are equal on paper tie, and the rule for ties decides", () => {
  const rows = weightRows([0, 0.1, 0.2, 0, 0, 0, 0.3, 0, 0], 2);
  assert.deepEqual(
    ["first", "last", "mistake"].map((tie) => judge(rows, [1, 1, 1], tie).guess),
    [0, 2, null],
  );
  assert.deepEqual(judge([[-0.3, 0.1, 0.2]], [1, 1, 1], "mistake"), { scores: [0], guess: null });
  assert.equal(judge([[-1, 2, 0]], [1, 1, 1], "first").guess, 1);
});

test("the class that gains the sample comes before the one that loses it", () => {
  const [old, fresh] = [Array(9).fill(0), [-0.5, -1, 0, 0, 0, 0, 0.5, 1, 0]].map((w) => weightRows(w, 2));
  assert.deepEqual(
    changedRows(old, fresh, [2, 0]).flatMap(({ k, times }) => [k, times]),
    [2, 0.5, 0, -0.5],
  );
});

test("a quick stroke leaves no gap, and the pen is wider on a larger picture", () => {
  assert.deepEqual(pixelsUnderPen(0, 24, 5, 25), [0, 6, 12, 18, 24]);
  assert.deepEqual(pixelsUnderPen(30, 30, 28, 784), [2, 29, 30, 31, 58]);
});

test("each test picture is counted in its class's row, and a tie in the last column", () => {
  assert.deepEqual(confusion([0, 0, 1, 1], [0, 1, null, 1], 2).flat(), [1, 1, 0, 0, 1, 1]);
});
