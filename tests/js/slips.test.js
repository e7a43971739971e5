import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose } from "../../static/js/math/slips.js";

const SLIPS = {
  sign: { sign: -1, uses_rate: true, moves_bias: true },
  rate: { sign: 1, uses_rate: false, moves_bias: true },
  bias: { sign: 1, uses_rate: true, moves_bias: false },
};
const update = { w: [1, 0.1, 2], x: [1, 0.4, -2], y: -1, rate: 0.5 };

test("each slip has its name", () => {
  assert.equal(diagnose([0.5, -0.1, 3], update, SLIPS), null);
  assert.equal(diagnose([1.5, 0.3, 1], update, SLIPS), "sign");
  assert.equal(diagnose([0, -0.3, 4], update, SLIPS), "rate");
  assert.equal(diagnose([1, -0.1, 3], update, SLIPS), "bias");
  assert.equal(diagnose([0.5, -0.1, 3.001], update, SLIPS), "other");
  assert.equal(diagnose([0.5, NaN, 3], update, SLIPS), "other");
});

test("the leeway is for each component, and tiny weights are not all alike", () => {
  assert.equal(diagnose([0.5, -0.1, 3.05], update, SLIPS, [0, 0, 0.1]), null);
  assert.equal(diagnose([0.5, -0.05, 3], update, SLIPS, [0, 0, 0.1]), "other");
  assert.equal(diagnose([0, -1e-12], { w: [0, 0], x: [0, 1e-12], y: 1 }, SLIPS), "sign");
});
