import assert from "node:assert/strict";
import { test } from "node:test";
import { distanceToPath } from "../../static/js/math/path-distance.js";
import { roundedSum, sumOf } from "../../static/js/math/proof-figures.js";
import * as steps from "../../static/js/math/proof-steps.js";
import { assertNear } from "./near.js";

const read = (text) => Number(text.replaceAll("−", "-"));

test("Li Hang's second update gains √2/3 of shadow, and takes ‖w‖² from 19 to 8", () => {
  const target = [-4, 1, 1].map((value) => value / Math.sqrt(18));
  assertNear(steps.shadowParts(target, [1, 3, 3], [-1, -1, -1], 0), [Math.SQRT2 / 3, Math.SQRT2 / 3]);
  assert.deepEqual(steps.lengthParts([1, 3, 3], [-1, -1, -1]), [19, -14, 3]);
});

test("the plane of an update keeps all three lengths", () => {
  const [old, fresh] = steps.updatePlane([1, 3, 3], [-1, -1, -1]);
  const lengths = [old, fresh, [fresh[0] - old[0], fresh[1] - old[1]]].map((point) => Math.hypot(...point) ** 2);
  assertNear(lengths, [19, 8, 3]);
  assertNear(steps.updatePlane([0, 0, 0], [1, 2, 2]).flat(), [0, 0, 0, 3]);
});

test("the rest of w has a sign only in a plane", () => {
  assertNear(steps.shadowAndRest([0, 0.6, 0.8], [0, 5, 0], true), [3, -4]);
  assertNear(steps.shadowAndRest([0, 0.6, 0.8], [3, 5, 0]), [3, 5]);
});

test("from s = −100 on the one sample x = 1, the wall meets the circle at t = 201", () => {
  const limits = { leastGain: 1, longestStep: 1, startShadow: -100, startLength: 100 };
  assertNear([steps.wallAt(limits, 201), steps.circleAt(limits, 201)], [101, 101]);
});

test("the room runs from the wall to the circle, and is gone once the wall has passed", () => {
  const outline = steps.room(3, 5);
  assertNear([outline[0], outline[30], outline[60]].flat(), [3, -4, 5, 0, 3, 4]);
  assert.deepEqual(steps.room(5.01, 5), []);
});

test("a distance is negative on the wrong side", () =>
  assertNear(
    steps.distances(
      [0.6, 0.8],
      [
        [1, 1],
        [1, 0],
      ],
      [1, -1],
    ),
    [1.4, -0.6],
  ));

test("a sum takes another digit when its rounded parts would not add up", () => {
  assert.deepEqual(roundedSum([0.441, 0.138], 0.097).total, "0.579");
  const { parts, total } = roundedSum([0.1114, 0.1114], 0.1);
  assert.deepEqual([sumOf(parts), total], ["0.1114 + 0.1114", "0.2228"]);
  assert.equal(sumOf(roundedSum([19, -14, 3], 3).parts), "19 − 14 + 3");
  assert.equal(roundedSum([34, -615, 10202], 10202).total, "9621");
});

test("at any scale the written parts add up to the written total, and are near the truth", () => {
  for (let i = 1; i < 3000; i++) {
    const scale = 10 ** ((i % 61) - 30);
    const values = [1, 2, 3].map((k) => scale * Math.sin(i * k * 12.9898));
    const { parts, total } = roundedSum(values, scale / 10);
    assert.ok(Math.abs(parts.map(read).reduce((a, b) => a + b) - read(total)) < 1e-12 * scale, `${parts} ${total}`);
    assert.ok(parts.every((part, k) => Math.abs(read(part) - values[k]) <= 0.0051 * scale));
  }
});

test("the distance to a path skips where the pen is lifted", () =>
  assertNear(
    [
      [0, 2],
      [4, 0],
    ].map((point) => distanceToPath(point, [[-1, 0], [1, 0], null, [8, 0]])),
    [2, 3],
  ));
