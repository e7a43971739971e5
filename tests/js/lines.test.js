import assert from "node:assert/strict";
import { test } from "node:test";
import { halves } from "../../static/js/math/lines.js";

const VIEW = { x: 0, y: 0, half: 2 };

test("the line x = 1 cuts the view in two, with the positive side on its right", () => {
  assert.deepEqual(halves([-1, 1, 0], VIEW), {
    edge: [
      [1, -2],
      [1, 2],
    ],
    plus: [
      [1, -2],
      [2, -2],
      [2, 2],
      [1, 2],
    ],
    minus: [
      [-2, -2],
      [1, -2],
      [1, 2],
      [-2, 2],
    ],
  });
});

test("a line outside the view leaves one side, and w = 0 leaves none", () => {
  const sizes = (line) => Object.values(halves(line, VIEW)).map(({ length }) => length);
  assert.deepEqual(
    [sizes([9, 1, 1]), sizes([0, 0, 0])],
    [
      [0, 4, 0],
      [0, 0, 0],
    ],
  );
});
