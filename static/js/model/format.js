/** The scene format, which links, files and the browser's storage share. docs/scenes.md describes it. */
/** @import {Moment} from "./types.js" */
import { sized } from "../plot/geometry.js";
import { t } from "../ui/words.js";
import { ask, messageOf } from "./api.js";
import { boot } from "./boot.js";
import { newScene, runRequest } from "./scene.js";
import { state } from "./store.js";

/** @typedef {Moment & {show?: Record<string, boolean>, tab?: string}} Saved */
/** @typedef {(value: any) => boolean} Check */

const FORMAT = "perceptron-lab";
const VERSION = 1;

export function written() {
  const { scene, view, show, tab, run } = state;
  const step = run?.scene === scene ? Math.min(state.step, run.updates) : state.step;
  return { format: FORMAT, version: VERSION, ...scene, step, view, show, tab };
}

/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isNumber = (value) => typeof value === "number" && Math.abs(value) <= 1e101;
/** @type {Check} */
const isObject = (value) => value?.constructor === Object;
/** @param {Check} check @returns {Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @param {Check} check @returns {Check} */
const optional = (check) => (value) => value === undefined || value === null || check(value);

/** The shape of each field. Whether the settings' values make sense is for the server to say. @param {number} features @param {number} count @returns {Record<string, Check>} */
const checks = (features, count) => ({
  x: listOf((row) => listOf(isNumber)(row) && row.length === features && features > 0),
  y: (y) => listOf((label) => label === 1 || label === -1)(y) && y.length === count,
  settings: optional(
    (settings) =>
      isObject(settings) &&
      Object.keys(settings).every((name) => Object.hasOwn(boot.defaults, name)) &&
      optional(listOf(isNumber))(settings.start),
  ),
  carried: optional(listOf(isNumber)),
  step: optional((step) => Number.isSafeInteger(step) && step >= 0),
  view: optional(({ x, y, half }) => [x, y, half].every(isNumber) && half > 0),
  show: optional((show) => isObject(show) && Object.values(show).every((shown) => typeof shown === "boolean")),
  tab: optional((tab) => boot.tabs.includes(tab)),
  name: optional((name) => isText(name) && Object.hasOwn(boot.scenes, name)),
  maker: optional((line) => listOf(isNumber)(line) && (count === 0 || line.length === features + 1)),
  source: optional(
    ({ file, columns, classes, layout, scaling }) =>
      [[file], columns, classes].every(listOf(isText)) &&
      columns.length === features &&
      classes.length === 2 &&
      optional(({ features }) => listOf(isNumber)(features))(layout) &&
      optional((list) => listOf((one) => isNumber(one?.mean) && one.spread > 0)(list) && list.length === features)(
        scaling,
      ),
  ),
});

/** @param {string} text @returns {Saved} */
export function read(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new Error(t("share.damaged"));
  }
  if (saved?.format !== FORMAT || !Number.isInteger(saved.version) || saved.version < 1)
    throw new Error(t("share.foreign"));
  if (saved.version > VERSION) throw new Error(t("share.newer", { version: saved.version }));
  for (const [field, check] of Object.entries(checks(saved.x?.[0]?.length ?? 2, saved.x?.length))) {
    if (!check(saved[field])) throw new Error(t("share.bad_field", { field }));
  }
  const { x, y, settings, carried = null, name = null, maker = null, source = null, step, view, show, tab } = saved;
  const scene = newScene({ x, y, settings, carried, name, maker, source });
  return { scene, step: step ?? 0, view: view ? sized(view) : null, show, tab };
}

/** A scene from elsewhere replaces the present one only once the server has run it. @param {Saved} saved @returns {Promise<Saved>} */
export async function tried(saved) {
  try {
    const { updates } = await ask("run", runRequest(saved.scene));
    return { ...saved, step: Math.min(saved.step, updates) };
  } catch (error) {
    throw new Error(t("share.refused", { reason: messageOf(error) }));
  }
}
