/** Points from a file, and what can be done with their columns. */
/** @import {Scene, Source} from "./types.js" */
import { norm } from "../math/vectors.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { load, portableSettings } from "./edits.js";
import { columnNames, newScene } from "./scene.js";
import { ask } from "./service.js";
import { state } from "./store.js";
import { fitted } from "./viewport.js";

/** @param {Blob} file */
export function checkSize(file) {
  if (file.size > boot.limits.bytes) throw new Error(t("error.too_many_bytes", { limit: boot.limits.bytes >> 20 }));
}

/** @param {File} file @param {Record<string, unknown>} options Those of `read_table`. @param {AbortSignal} [signal] */
export async function readTable(file, options, signal) {
  checkSize(file);
  return ask("import", { ...options, file }, signal);
}

/** @param {Scene} scene */
const replaceWith = (scene) => load(scene, fitted(scene));

/** The courses' files assume a bias, so it is turned on. @param {string} file @param {any} table The server's reply. */
export function useTable(file, { x, y, columns, classes, layout }) {
  const settings = { ...portableSettings(), x0: state.scene.settings.x0 || 1 };
  replaceWith(newScene({ x, y, settings, source: { file, columns, classes, layout, scaling: null } }));
}

/** @param {Scene} scene @returns {Source} */
const sourceOf = (scene) =>
  scene.source ?? { file: "", columns: columnNames(scene), classes: ["−1", "+1"], layout: null, scaling: null };

/** @param {number[]} chosen */
export function keepColumns(chosen) {
  const { x, y } = state.scene;
  const { columns, layout, scaling, ...rest } = sourceOf(state.scene);
  /** @template T @param {T[]} values */
  const pick = (values) => chosen.map((i) => values[i]);
  const source = {
    ...rest,
    columns: pick(columns),
    layout: layout && { ...layout, features: pick(layout.features) },
    scaling: scaling && pick(scaling),
  };
  replaceWith(newScene({ x: x.map(pick), y, settings: portableSettings(), source }));
}

/** @param {number[][]} x @param {Source["scaling"]} scaling */
const scaled = (x, scaling) =>
  scaling?.length === x[0].length
    ? x.map((row) => row.map((value, i) => (value - scaling[i].mean) / scaling[i].spread))
    : x;

export const canStandardize = () => state.scene.y.length > 1 && !state.scene.source?.scaling;

/** Mean 0 and standard deviation 1 for each feature, as the command line's --standardize gives. */
export function standardize() {
  const { x, y, settings } = state.scene;
  const scaling = x[0].map((first, i) => {
    const values = x.map((row) => row[i]);
    const mean = values.reduce((sum, value) => sum + value) / x.length;
    const spread = norm(values.map((value) => value - mean)) / Math.sqrt(x.length);
    return spread && values.some((value) => value !== first) ? { mean, spread } : { mean: first, spread: 1 };
  });
  const source = { ...sourceOf(state.scene), scaling };
  replaceWith(newScene({ x: scaled(x, scaling), y, settings: { ...settings, start: null }, source }));
}

/** A test file, with the scene's columns, classes and scaling. @param {File} file @param {Scene} scene @param {AbortSignal} [signal] */
export async function readTest(file, { source }, signal) {
  const { x, y, notices } = await readTable(file, { like: source?.layout }, signal);
  return { x: scaled(x, source?.scaling ?? null), y, notices };
}
