/** Python's reader is held to the same table, in test_numerals.py. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readNumber, readVector, readWhole } from "../../static/js/math/typed-numbers.js";

const CASES = JSON.parse(readFileSync(new URL("../numerals.json", import.meta.url), "utf8"));

for (const [kind, read] of Object.entries({ number: readNumber, whole: readWhole, vector: readVector }))
  test(`a typed ${kind} is read or refused as the table says`, () => {
    for (const [text, expected] of CASES[kind]) {
      if (typeof expected === "string") assert.throws(() => read(text), { message: expected }, text);
      else assert.deepEqual(read(text), expected, text);
    }
  });
