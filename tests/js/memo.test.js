import assert from "node:assert/strict";
import { test } from "node:test";
import { remember } from "../../static/js/math/memo.js";

test("work is done again only for other arguments, told apart by identity", () => {
  let calls = 0;
  const [counted, list] = [remember(() => ++calls), [1]];
  assert.deepEqual(
    [counted(list), counted(list), counted([1]), counted(NaN), counted(NaN), counted()],
    [1, 1, 2, 3, 3, 4],
  );
});
