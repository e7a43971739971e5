import assert from "node:assert/strict";
import { test } from "node:test";
import { badSceneField } from "../../static/js/math/scene-format.js";

const KNOWN = { defaults: { rate: 1, start: null }, scenes: { xor: {} }, tabs: ["step"] };
const SCENE = {
  x: [
    [3, 3],
    [1, 1],
  ],
  y: [1, -1],
};
const SOURCE = { file: "", columns: ["a", "b"], classes: ["no", "yes"] };

test("points and labels are enough, and every other field may be there", () => {
  const rest = {
    settings: { start: [0, 1, 1] },
    carried: [1, 2, 3],
    step: 2,
    view: { x: 0, y: 0, half: 1 },
    tab: "step",
    name: "xor",
    source: SOURCE,
  };
  assert.deepEqual([badSceneField(SCENE, KNOWN), badSceneField({ ...SCENE, ...rest }, KNOWN)], [undefined, undefined]);
});

for (const [field, value] of [
  ["x", [[1, 2], [3]]],
  [
    "x",
    [
      [1, "2"],
      [3, 4],
    ],
  ],
  ["y", [1, 0]],
  ["y", [1]],
  ["settings", { colour: "red" }],
  ["carried", [null]],
  ["step", -1],
  ["view", { x: 0, y: 0, half: 0 }],
  ["show", { arrows: 1 }],
  ["tab", "other"],
  ["name", "constructor"],
  ["maker", [1, 2]],
  [
    "source",
    {
      ...SOURCE,
      scaling: [
        { mean: 0, spread: 1 },
        { mean: 0, spread: 0 },
      ],
    },
  ],
]) {
  test(`${field} cannot be ${JSON.stringify(value)}`, () =>
    assert.equal(badSceneField({ ...SCENE, [field]: value }, KNOWN), field));
}
