import assert from "node:assert/strict";
import { test } from "node:test";
import { labelPlaces } from "../../static/js/math/label-places.js";
import { assertNear } from "./near.js";

const VIEW = { x: 0, y: 0, half: 10 };
const EMPTY = { points: [], radius: 0.3, lines: [] };
const WISH = { from: [0, 0], to: [4, 0], width: 1, height: 1 };

test("with nothing in the way a label is beside the middle of its segment", () =>
  assertNear(labelPlaces([WISH], EMPTY, VIEW), [[2.2, 0.7]]));

test("a point, a line or an earlier label sends it to the other side", () => {
  const line = [
    [-9, 1],
    [9, 1],
  ];
  assertNear(labelPlaces([WISH], { ...EMPTY, points: [[2, 1]] }, VIEW), [[2.2, -0.7]]);
  assertNear(labelPlaces([WISH], { ...EMPTY, lines: [line] }, VIEW), [[2.2, -0.7]]);
  assertNear(labelPlaces([WISH, WISH], EMPTY, VIEW)[1], [2.2, -0.7]);
});

test("a long label of a point in a corner stays in view", () => {
  const [[x, y]] = labelPlaces([{ from: [9.5, 9.5], to: [9.5, 9.5], width: 5, height: 1 }], EMPTY, VIEW);
  assert.ok(x + 2.5 <= 10 && y + 0.5 <= 10);
});
