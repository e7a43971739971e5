import assert from "node:assert/strict";
import { test } from "node:test";
import { conicHalves } from "../../static/js/math/conic.js";

const VIEW = { x: 0, y: 0, half: 2 };

/** The shoelace formula, over polygons that each end in null. */
function area(path) {
  let [sum, first] = [0, 0];
  path.forEach((point, i) => {
    if (!point) first = i + 1;
    else {
      const next = path[i + 1] ?? path[first];
      sum += (point[0] * next[1] - point[1] * next[0]) / 2;
    }
  });
  return sum;
}

test("x² + y² = 1 is the unit circle, with π inside it and the rest outside", () => {
  const { edge, plus, minus } = conicHalves([-1, 0, 0, 1, 0, 1], VIEW);
  assert.ok(edge.length > 90 && edge.filter(Boolean).every((point) => Math.abs(Math.hypot(...point) - 1) < 1e-6));
  assert.deepEqual(
    [minus, plus].map((side) => area(side).toFixed(2)),
    ["3.14", "12.86"],
  );
});

test("x² = 1 is two upright lines", () => {
  const { edge, minus } = conicHalves([-1, 0, 0, 1, 0, 0], VIEW);
  assert.deepEqual(edge, [[-1, -2], [-1, 2], null, [1, -2], [1, 2], null]);
  assert.equal(area(minus), 8);
});
