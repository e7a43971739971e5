import assert from "node:assert/strict";
import { test } from "node:test";
import { mostUpdates, proofLines } from "../../static/js/math/proof.js";
import { assertNear } from "./near.js";

const FACTS = { target: [0, 1], margin: 1, radius: 2, bound: 4 };
const rule = (rate, more) => ({ rate, required: 0, together: 1, isBiasFixed: false, ...more });

test("from zero the bound is R²/ρ², whatever the rate", () => {
  assertNear(
    [1, 0.1].map((rate) => mostUpdates(FACTS, [0, 0], rule(rate))),
    [4, 4],
  );
});

test("from a start s it is the larger root of (a + tηρ)² = ‖s‖² + tη²R²", () => {
  assertNear(
    [1, 2].map((rate) => mostUpdates(FACTS, [0, -10], rule(rate))),
    [24, 14],
  );
});

test("without a separator there is no bound", () => assert.equal(mostUpdates({ target: null }, [0], rule(1)), null));

test("nor is there with a fixed bias", () =>
  assert.equal(mostUpdates(FACTS, [0, 0], rule(1, { isBiasFixed: true })), null));

test("with batches and a required margin it is (kR² + 2m/η)/ρ² from zero", () =>
  assert.equal(mostUpdates(FACTS, [0, 0], rule(0.5, { together: 3, required: 2 })), 20));

test("the lines are tηρ, tη²R² and √t·ρ/R", () => {
  const [along, length, cosine] = proofLines(
    FACTS,
    [
      [0, 0],
      [0, 1],
      [1.5, 2],
    ],
    rule(0.5),
    [0, 1, 2],
  );
  assertNear(
    [along.actual, along.limit],
    [
      [0, 1, 2],
      [0, 0.5, 1],
    ],
  );
  assertNear(
    [length.actual, length.limit],
    [
      [0, 1, 6.25],
      [0, 1, 2],
    ],
  );
  assertNear(
    [cosine.actual, cosine.limit],
    [
      [NaN, 1, 0.8],
      [NaN, 0.5, Math.SQRT1_2],
    ],
  );
});
