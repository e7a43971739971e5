import assert from "node:assert/strict";
import { test } from "node:test";
import { asRead, asWritten, badSceneField } from "../../static/js/math/scene-format.js";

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

const FIRST = { algorithm: "pla", order: "cyclic", max_updates: null };
const DEFAULTS = { ...FIRST, first_picks: null, epochs: null, update: "single", margin: 0, learn_bias: true };
const written = (changes) => asWritten({ settings: { ...DEFAULTS, ...changes } }, DEFAULTS);

test("what version 1 can hold is written as it was then", () => {
  const { version, settings } = written({ algorithm: "pocket", first_picks: [] });
  assert.deepEqual([version, settings], [1, { algorithm: "pocket", order: "cyclic", max_updates: 1000 }]);
  assert.equal(asRead({ version, settings }, DEFAULTS).max_updates, null);
  assert.equal(asRead({ settings }, DEFAULTS).max_updates, null);
  assert.equal(asRead(written({ max_updates: 999 }), DEFAULTS).max_updates, 999);
});

test("every newer setting or choice makes version 2, and comes back with its limit", () => {
  const newer = { first_picks: [0], epochs: 3, update: "batch", margin: 1, learn_bias: false };
  for (const [name, value] of Object.entries({ ...newer, algorithm: "averaged", order: "reshuffled" }))
    for (const max_updates of [null, 1000]) {
      const { version, settings } = written({ [name]: value, max_updates });
      assert.equal(version, 2);
      for (const saved of [{ version, settings }, { settings }])
        assert.deepEqual(asRead(saved, DEFAULTS), { ...DEFAULTS, [name]: value, max_updates });
    }
});
