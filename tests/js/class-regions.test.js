import assert from "node:assert/strict";
import { test } from "node:test";
import { curvedRegions, straightRegions } from "../../static/js/math/class-regions.js";
import { lineValue } from "../../static/js/math/lines.js";

const VIEW = { x: 0.3, y: -0.2, half: 2 };

function polygonsOf(path) {
  const polygons = [[]];
  for (const point of path) point ? polygons.at(-1).push(point) : polygons.push([]);
  return polygons;
}

/** The shoelace formula. */
const areaOf = (path) =>
  polygonsOf(path)
    .flatMap((corners) => corners.map(([x, y], i) => (corners.at(i - 1)[0] * y - x * corners.at(i - 1)[1]) / 2))
    .reduce((sum, part) => sum + part, 0);

const lengthOf = (edge) =>
  polygonsOf(edge).reduce((sum, [a, b]) => sum + (a ? Math.hypot(a[0] - b[0], a[1] - b[1]) : 0), 0);

test("the regions fill the view, and each class scores highest at the corners of its own", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const number = (i) => Math.round(3 * Math.sin(seed * 97 + i * i * 13)); // whole numbers, so that some classes tie
    const lines = Array.from({ length: 2 + (seed % 5) }, (_, k) => [0, 1, 2].map((i) => number(3 * k + i)));
    const { areas } = straightRegions(lines, VIEW, false);
    assert.ok(Math.abs(Math.abs(areas.reduce((sum, area) => sum + areaOf(area), 0)) - 16) < 1e-9);
    for (const [k, area] of areas.entries())
      for (const corner of area)
        assert.ok(lines.every((line) => lineValue(line, corner) <= lineValue(lines[k], corner) + 1e-9));
  }
});

test("of two classes with the same weights, the one that wins ties has the region", () => {
  const lines = [1, 1, -1].map((slope) => [0, slope, 0]);
  const hasRegion = (lastWins) => straightRegions(lines, VIEW, lastWins).areas.map(({ length }) => length > 0);
  assert.deepEqual(hasRegion(false), [true, false, true]);
  assert.deepEqual(hasRegion(true), [false, true, true]);
});

test("each border is drawn once, and the view's frame is not", () => {
  const lines = [-1, 0, 1].map((slope) => [-Math.abs(slope), slope, 0]);
  assert.ok(Math.abs(lengthOf(straightRegions(lines, VIEW, false).edge) - 8) < 1e-9);
});

test("quadratic scores give a round region", () => {
  const { areas } = curvedRegions([[1, 0, 0, -1, 0, -1], Array(6).fill(0)], VIEW, false);
  assert.ok(Math.abs(Math.abs(areaOf(areas[0])) - Math.PI) < 0.02);
});
