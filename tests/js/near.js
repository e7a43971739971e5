import assert from "node:assert/strict";

/** Numbers, or lists of them to any depth, that agree to nine decimals. */
export function assertNear(actual, expected) {
  const rounded = (value) => (Array.isArray(value) ? value.map(rounded) : Math.round(value * 1e9) / 1e9 + 0);
  assert.deepEqual(rounded(actual), rounded(expected));
}
