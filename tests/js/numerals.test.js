import assert from "node:assert/strict";
import { test } from "node:test";
import { about, exact, tuple } from "../../static/js/math/numerals.js";

test("a number is written in full only if a pencil would", () => {
  assert.deepEqual([0.1 + 0.2, -1 / 3, 1e-7, 2e12].map(exact), ["0.3", "−0.3333…", "1e−7", "2e12"]);
});

test("other numbers have four digits, or all those before the point", () => {
  assert.deepEqual([116.4321, -123456.7].map(about), ["116.4", "−123,457"]);
});

test("a vector leaves out a bias that is off, and a long tail", () => {
  assert.deepEqual([tuple([0, 1, -2], 0), tuple([1, 2, 3, 4, 5, 6, 7], 1)], ["(1, −2)", "(1, 2, 3, 4, 5, 6, …)"]);
});
