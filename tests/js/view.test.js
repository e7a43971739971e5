import assert from "node:assert/strict";
import { test } from "node:test";
import { contains, fit, HOME, sized, snap, zoomed } from "../../static/js/math/view.js";

test("a fitted view is square, centred, and a fifth wider than the points", () => {
  assert.deepEqual(
    fit([
      [0, 1],
      [10, 3],
    ]),
    { x: 5, y: 2, half: 6 },
  );
  assert.deepEqual([fit([]), fit([[7, 8]])], [HOME, { x: 7, y: 8, half: HOME.half }]);
});

test("a view contains its rim", () =>
  assert.deepEqual(
    [
      [1.1, -1.1],
      [0, 1.2],
    ].map((point) => contains(HOME, point)),
    [true, false],
  ));

test("zooming keeps the chosen point in its place", () => {
  assert.deepEqual(zoomed({ x: 0, y: 0, half: 4 }, 0.5, [4, 2]), { x: 2, y: 1, half: 2 });
});

test("a view is never too small for floats to tell its pixels apart", () =>
  assert.ok(sized({ x: 1e12, y: 0, half: 1e-9 }).half > 9));

test("a click is rounded to what the view resolves, and never to −0", () => {
  assert.deepEqual(
    [snap(0.3456, HOME), snap(0.3456, { half: 0.5 }), snap(3456, { half: 2000 }), snap(-0.001, HOME)],
    [0.35, 0.346, 3460, 0],
  );
});
