/** What a saved scene must look like. docs/scenes.md describes the format. */
/** @import {Check} from "./checks.js" */
import { badField, isNumber, isObject, isText, listOf, optional } from "./checks.js";

/** @typedef {{defaults: Record<string, unknown>, scenes: object, tabs: string[]}} Known The settings, built-in scenes and tabs that there are. */

export const SCENE_FORMAT = { format: "perceptron-lab", version: 1 };
export const NEWEST_VERSION = 2;

/** Version 1 always has an update limit, and this one stands for none. */
const USUAL_LIMIT = 1000;

/** @type {Record<string, string[] | null>} The settings of version 1, with the choices of those that have any. */
const FIRST_SETTINGS = {
  algorithm: ["pla", "pocket"],
  order: ["cyclic", "restart", "shuffled", "random"],
  zero: ["mistake", "negative", "positive"],
  transform: ["none", "quadratic"],
  x0: null,
  rate: null,
  start: null,
  max_updates: null,
  patience: null,
  seed: null,
};

/** @typedef {Record<string, any>} Values Settings, by name. */

/** The oldest version that can hold these settings. @param {Values} settings @param {Values} defaults */
export function versionFor(settings, defaults) {
  const fitsFirst = Object.entries(settings).every(([name, value]) =>
    name in FIRST_SETTINGS
      ? (FIRST_SETTINGS[name]?.includes(value) ?? true)
      : String(value ?? "") === String(defaults[name] ?? ""),
  );
  return fitsFirst ? 1 : NEWEST_VERSION;
}

/**
 * A scene in the oldest version that can hold it, so that most still open in the first release.
 * @template {{settings: Values}} Scene @param {Scene} scene @param {Values} defaults
 */
export function asWritten(scene, defaults) {
  const version = versionFor(scene.settings, defaults);
  const first = Object.fromEntries(Object.entries(scene.settings).filter(([name]) => name in FIRST_SETTINGS));
  /** @type {Values} */
  const settings = version > 1 ? scene.settings : { ...first, max_updates: first.max_updates ?? USUAL_LIMIT };
  return { ...SCENE_FORMAT, ...scene, version, settings };
}

/**
 * A saved scene's settings as they are meant today. Short links, slides and stored experiments state no version.
 * @param {{version?: number, settings?: Values | null}} saved @param {Values} defaults @returns {Values}
 */
export function asRead({ version, settings }, defaults) {
  const isFirst = (version ?? versionFor(settings ?? {}, defaults)) === 1;
  return isFirst && settings?.max_updates === USUAL_LIMIT ? { ...settings, max_updates: null } : { ...settings };
}

/** @type {Check} */
export const isView = ({ x, y, half }) => [x, y, half].every(isNumber) && half > 0;

/** The shape of each field. Whether the settings' values make sense is for the server to say. @param {number} features @param {number} count @param {Known} known @returns {Record<string, Check>} */
const checks = (features, count, known) => ({
  x: listOf((row) => listOf(isNumber)(row) && row.length === features && features > 0),
  y: (y) => listOf((label) => label === 1 || label === -1)(y) && y.length === count,
  settings: optional(
    (settings) =>
      isObject(settings) &&
      Object.keys(settings).every((name) => Object.hasOwn(known.defaults, name)) &&
      optional(listOf(isNumber))(settings.start) &&
      optional(listOf(Number.isSafeInteger))(settings.first_picks),
  ),
  carried: optional(listOf(isNumber)),
  step: optional((step) => Number.isSafeInteger(step) && step >= 0),
  view: optional(isView),
  show: optional((show) => isObject(show) && Object.values(show).every((shown) => typeof shown === "boolean")),
  tab: optional((tab) => known.tabs.includes(tab)),
  name: optional((name) => isText(name) && Object.hasOwn(known.scenes, name)),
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

/** @param {any} saved @param {Known} known */
export const badSceneField = (saved, known) =>
  badField(checks(saved.x?.[0]?.length ?? 2, saved.x?.length, known), saved);
