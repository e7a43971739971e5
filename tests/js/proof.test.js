import assert from "node:assert/strict";
import { test } from "node:test";
import { mostUpdates, proofLines } from "../../static/js/math/proof.js";
import { assertNear } from "./near.js";

const FACTS = { target: [0, 1], margin: 1, radius: 2, bound: 4 };

test("from zero the bound is R²/ρ², whatever the rate", () => {
  assertNear(
    [1, 0.1].map((rate) => mostUpdates(FACTS, [0, 0], rate)),
    [4, 4],
  );
});

test("from a start s it is the larger root of (a + tηρ)² = ‖s‖² + tη²R²", () => {
  assertNear(
    [1, 2].map((rate) => mostUpdates(FACTS, [0, -10], rate)),
    [24, 14],
  );
});

test("without a separator there is no bound", () => assert.equal(mostUpdates({ target: null }, [0], 1), null));

test("the lines are tηρ, tη²R² and √t·ρ/R", () => {
  const [along, length, cosine] = proofLines(
    FACTS,
    [
      [0, 0],
      [0, 1],
      [1.5, 2],
    ],
    0.5,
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
