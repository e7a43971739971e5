import assert from "node:assert/strict";
import { test } from "node:test";
import { thinned } from "../../static/js/math/thinning.js";

test("each column keeps its lowest and highest value, in order", () =>
  assert.deepEqual(thinned([5, 9, 5, 1, 3, 3, 3, 3], 2), [1, 3, 4]));

test("a short series loses only its gaps", () => assert.deepEqual(thinned([NaN, 1, 2], 400), [1, 2]));
