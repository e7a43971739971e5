/** Points from a file, and what can be done with their columns. */
/** @import {Scene, Source} from "./types.js" */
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

export const canStandardize = () => state.scene.y.length > 1 && !state.scene.source?.scaling;

/** Mean 0 and standard deviation 1 for each feature. An edit made meanwhile wins. */
export async function standardize() {
  const { scene } = state;
  const { x, scaling } = await ask("standardize", { x: scene.x });
  if (state.scene.x !== scene.x) return;
  const { y, settings } = state.scene;
  replaceWith(newScene({ x, y, settings: { ...settings, start: null }, source: { ...sourceOf(scene), scaling } }));
}

/** A test file, with the scene's columns, classes and scaling. @param {File} file @param {Scene} scene @param {AbortSignal} [signal] */
export async function readTest(file, { source }, signal) {
  const { x, y, notices } = await readTable(file, { like: source?.layout }, signal);
  const scaling = source?.scaling;
  if (scaling?.length !== x[0].length) return { x, y, notices };
  return { x: (await ask("standardize", { x, scaling }, signal)).x, y, notices };
}
