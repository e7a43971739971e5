import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readSession, SESSION_VERSION } from "../../static/js/features/shell/session-format.js";

const RELEASED = new URL("../browser/released/version-1.storage.json", import.meta.url);
const TEXT = JSON.parse(readFileSync(RELEASED, "utf8"))["perceptron-lab.desk"];
const SESSION = JSON.parse(TEXT);
const [EXPERIMENT] = SESSION.experiments;
const KNOWN = {
  defaults: EXPERIMENT.scene.settings,
  scenes: { xor: {} },
  tabs: [],
  pages: ["experiments"],
  tools: ["erase"],
  isChoice: (setting, value) => EXPERIMENT.scene.settings[setting] === value,
};
const read = (changes) => readSession(JSON.stringify({ ...SESSION, ...changes }), KNOWN);

test("version 1 opens whole, with its statistics still to be worked out", () => {
  assert.equal(SESSION.experiments.length, 2);
  assert.deepEqual(readSession(TEXT, KNOWN), {
    ...SESSION,
    form: {},
    test: null,
    experiments: SESSION.experiments.map((one) => ({ ...one, statistics: null })),
  });
});

test("the present version keeps its statistics", () => {
  const experiments = [{ ...EXPERIMENT, statistics: { updates: { mean: 2, sem: 0, median: 2 } } }];
  assert.deepEqual(read({ version: SESSION_VERSION, form: {}, experiments }).experiments, experiments);
});

test("a newer version is told from a damaged one", () => {
  assert.deepEqual(
    [SESSION_VERSION + 1, 0, "2"].map((version) => read({ version })),
    ["newer", "damaged", "damaged"],
  );
});

test("damage anywhere is found", () => {
  const file = { name: "a.txt", content: "MSAx", count: 1, notices: [] };
  assert.deepEqual(read({ version: 3, form: { runs: "5" }, test: file }).test, file);
  for (const changes of [{ form: { runs: 5 } }, { form: {}, test: { ...file, content: "?" } }])
    assert.equal(read({ version: 3, ...changes }), "damaged");
  for (const text of [TEXT.slice(0, -9), "null", "[]"]) assert.equal(readSession(text, KNOWN), "damaged");
  for (const changes of [{ page: "other" }, { tool: 1 }, { speed: "4" }, { experiments: [null] }])
    assert.equal(read(changes), "damaged");
  for (const changes of [
    { scene: { ...EXPERIMENT.scene, settings: { order: "other" } } },
    { runs: { ...EXPERIMENT.runs, stops: [] } },
    { runs: { ...EXPERIMENT.runs, updates: EXPERIMENT.runs.updates.with(0, -1) } },
    { sizes: {} },
    { subject: null },
    { bound: "9" },
  ])
    assert.equal(read({ experiments: [{ ...EXPERIMENT, ...changes }] }), "damaged");
});
