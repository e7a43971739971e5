import assert from "node:assert/strict";
import { test } from "node:test";
import { looksLikeCode, looksLikeLog } from "../../static/js/math/pasted-work.js";

const ANSWERS = [
  "",
  "-3, 0.50, 7/4",
  "1, 2, 3, 4",
  "0,5; 1,5; -3,5",
  "w = (1, 1)\nb = -3\n",
  "w0 = -3\nw1 = 1e-3\nw2 = 1",
  "w[0] = -3\nw[1] = 1\nw[2] = 1",
];
const LOGS = [
  "0 0\n3 3",
  "[[0, 0, 0], [1, 3, 3]]",
  "step 0: w = [0, 0], b = 0\nstep 1: w = [3, 3], b = 1",
  "for point 1: array([1., 3., 3.])\nfor point 3: array([0., 2., 2.])",
  "t | w[t] | b\n0 | (0, 0) | 0\n1 | w += x1 = (3, 3) | 1",
];
const PROGRAMS = [
  "def pla(x, y):",
  "import numpy as np",
  "w += y[i] * x[i]",
  "w = w + y[i]*x[i]",
  "w = [0, 0, 0]\nfor x, y in data:\n    pass",
  "for (int i = 0; i < 3; i++) {",
  "for i = 1:n",
  "print(w)\n[0, 0, 0]\n[1, 3, 3]",
];

test("a log has more numbers than an answer, in several groups", () =>
  assert.deepEqual(
    [...ANSWERS, ...LOGS].filter((text) => looksLikeLog(text, 3)),
    LOGS,
  ));

test("only programs look like code", () =>
  assert.deepEqual([...ANSWERS, ...LOGS, ...PROGRAMS].filter(looksLikeCode), PROGRAMS));
