import assert from "node:assert/strict";
import { test } from "node:test";
import { binned, binsFor, ticksFor } from "../../static/js/math/histogram.js";

test("a single value stands in the middle of seven bins", () =>
  assert.deepEqual(binsFor([[9, 9]]), { low: 6, width: 1, count: 7 }));

test("lists that are compared share their bins", () =>
  assert.deepEqual(binsFor([[1, 5], [48]]), { low: 1, width: 2, count: 24 }));

test("an axis is marked at round values, and never between two that can occur", () => {
  assert.deepEqual(ticksFor(0, 437, 1), [0, 200, 400]);
  assert.deepEqual(ticksFor(0, 1, 1), [0, 1]);
  assert.deepEqual(ticksFor(0.1, 0.3, 0.002), [0.1, 0.15, 0.2, 0.25, 0.3]);
});

test("the last bin takes in the long tail", () => {
  const values = [...Array(200).keys()].map((k) => k % 10).concat(5000);
  const members = binned(values, binsFor([values]));
  assert.deepEqual(
    members.map(({ length }) => length),
    [...Array(9).fill(20), 21],
  );
  assert.equal(members[9].at(-1), 200);
});
