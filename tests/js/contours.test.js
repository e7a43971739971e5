import assert from "node:assert/strict";
import { test } from "node:test";
import { contours, gridOver } from "../../static/js/math/contours.js";
import { gridScores, scoreAt, termsOf } from "../../static/js/math/kernels.js";

const grid = gridOver({ x: 0, y: 0, half: 1 });
const nodes = grid.up.flatMap((y) => grid.across.map((x) => [x, y]));
function piecesOf(path) {
  const pieces = [[]];
  for (const point of path) {
    if (point) pieces.at(-1).push(point);
    else pieces.push([]);
  }
  return pieces;
}
const areaOf = (path) =>
  piecesOf(path)
    .flatMap((piece) =>
      piece.map(([x, y], i) => (x * piece.at(i + 1 - piece.length)[1] - y * piece.at(i + 1 - piece.length)[0]) / 2),
    )
    .reduce((sum, part) => sum + part, 0);

test("a ring's region has its area, and its boundary is two closed circles", () => {
  const scores = nodes.map(([x, y]) => 0.2 - Math.abs(Math.hypot(x, y) - 0.6));
  const { edge, plus, minus } = contours(grid, scores);
  const whole = (grid.across.at(-1) - grid.across[0]) * (grid.up.at(-1) - grid.up[0]);
  assert.ok(Math.abs(areaOf(plus) - Math.PI * (0.8 ** 2 - 0.4 ** 2)) < 0.002);
  assert.ok(Math.abs(areaOf(plus) + areaOf(minus) - whole) < 1e-9);
  assert.equal(piecesOf(edge).length, 2);
  for (const loop of piecesOf(edge)) {
    assert.deepEqual(loop[0], loop.at(-1));
    assert.ok(loop.every((point) => Math.abs(Math.abs(Math.hypot(...point) - 0.6) - 0.2) < 0.001));
  }
});

test("scores of 0 belong to neither region", () => {
  assert.deepEqual(contours(grid, Array(nodes.length).fill(0)), { edge: [], plus: [], minus: [] });
});

test("the grid has the sign of the score, with each kernel and with one feature", () => {
  const x = [
    [0.5, 0.1],
    [-0.3, 0.4],
    [0.1, -0.6],
  ];
  for (const kernel of ["gaussian", "polynomial"]) {
    for (const features of [1, 2]) {
      const settings = { kernel, degree: 3, coef0: 0.5, gamma: 4, x0: 0.5 };
      const terms = termsOf({ x: x.map((row) => row.slice(0, features)), y: [1, -1, 1] }, [1, 3, 1]);
      const expected = nodes.map((node) => Math.sign(scoreAt(settings, terms, node.slice(0, features))));
      assert.deepEqual([...gridScores(settings, terms, grid)].map(Math.sign), expected);
      assert.equal(new Set(expected).size, 2);
    }
  }
});

test("two narrow bumps meet on the line halfway between them", () => {
  const terms = termsOf(
    {
      x: [
        [0.2, 0.1],
        [-0.2, -0.1],
      ],
      y: [1, -1],
    },
    [1, 1],
  );
  const { edge } = contours(grid, gridScores({ kernel: "gaussian", gamma: 300, x0: 0 }, terms, grid));
  assert.ok(edge.length > 100 && edge.every(([x, y]) => Math.abs(2 * x + y) < 1e-9));
});
