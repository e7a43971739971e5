/** Facts about a scene and its settings. */
/** @import {Settings} from "../ui/boot.js" */
/** @import {Run, Scene} from "./types.js" */
import { boot } from "../ui/boot.js";

/** @param {Partial<Omit<Scene, "settings">> & {settings?: Partial<Settings>}} parts @returns {Scene} */
export function newScene(parts) {
  const blank = { x: [], y: [], carried: null, name: null, maker: null, source: null };
  return { ...blank, ...parts, settings: { ...boot.defaults, ...parts.settings } };
}

/** @param {Scene} scene */
export const dimension = (scene) => scene.x[0]?.length ?? 2;

/** @param {Scene} scene */
export const isCurved = (scene) => scene.settings.transform === "quadratic" && dimension(scene) === 2;

/** Too many features for the plot to show as they are. @param {Scene} scene */
export const isProjected = (scene) => dimension(scene) > 2;

/** Does the plot show the plane in which the weights live? @param {Scene} scene */
export const isPlanar = (scene) => dimension(scene) <= 2 && !isCurved(scene);

/** @param {Scene} scene */
export const columnNames = (scene) =>
  scene.source?.columns ?? Array.from({ length: dimension(scene) }, (_, i) => `x${i + 1}`);

/** Row n as the algorithm sees it: x₀ first, and transformed. @param {Scene} scene @param {number} n */
export function features(scene, n) {
  const row = scene.x[n];
  const [a, b] = row;
  return isCurved(scene) ? [scene.settings.x0, a, b, a * a, a * b, b * b] : [scene.settings.x0, ...row];
}

/** @type {WeakMap<Scene, number[][]>} */
const tables = new WeakMap();

/** Every row's features, worked out once for each scene. @param {Scene} scene */
export function allFeatures(scene) {
  const table = tables.get(scene) ?? scene.y.map((_, n) => features(scene, n));
  tables.set(scene, table);
  return table;
}

/** w·x, or exactly 0 where it is within rounding of it. @param {number[]} w @param {number[]} x @param {number} tolerance */
export function score(w, x, tolerance) {
  let sum = 0;
  let size = 0;
  for (let i = 0; i < w.length; i++) {
    sum += w[i] * x[i];
    size += Math.abs(w[i] * x[i]);
  }
  return Math.abs(sum) <= tolerance * size ? 0 : sum;
}

/** @param {Scene} scene @param {number} n @param {number[]} w @param {number} tolerance */
export function isWrong(scene, n, w, tolerance, x = features(scene, n)) {
  const { zero } = scene.settings;
  const signOfZero = zero === "mistake" ? 0 : zero === "positive" ? 1 : -1;
  return (Math.sign(score(w, x, tolerance)) || signOfZero) !== scene.y[n];
}

/** @type {number[][]} One array for each size, so that views see no change where there is none. */
const zeros = [];

/** @param {Scene} scene @returns {number[]} */
export function startOf(scene) {
  const size = isCurved(scene) ? 6 : dimension(scene) + 1;
  const start = scene.carried ?? scene.settings.start;
  zeros[size] ??= Array(size).fill(0);
  return start?.length === size ? start : zeros[size];
}

/** @param {Run} run */
export const isPocket = (run) => run.scene.settings.algorithm === "pocket";

/** Did update t put new weights in the pocket? @param {Run} run @param {number} t */
export const improved = (run, t) => isPocket(run) && t > 0 && run.states[t].pocket_t === t;

/** The body of a request for the scene's run. @param {Scene} scene */
export const runRequest = ({ x, y, settings, carried }) => ({ x, y, ...settings, start: carried ?? settings.start });

/** What the verdict depends on. @param {Scene} scene */
export const question = ({ x, y, settings }) => [x, y, settings.x0, settings.transform];
