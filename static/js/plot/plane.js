/** Where samples and boundaries fall on the plot. */
/** @import {Point, Scene, View} from "../model/types.js" */
import { columnNames, dimension, isCurved, isProjected, isZero } from "../model/scene.js";
import { change, remember, state } from "../model/store.js";
import { t } from "../ui/words.js";
import { conicHalves } from "./conic.js";
import { fit, halves, zoomed } from "./geometry.js";
import { projected, projectedView } from "./projection.js";

const flat = remember((/** @type {number[][]} */ x) => x.map(([a, b = 0]) => /** @type {Point} */ ([a, b])));

/** @param {Scene} scene @param {number[]} w */
export const positions = (scene, w) =>
  isProjected(scene) ? projected(scene, w, state.run?.tolerance ?? 0) : flat(scene.x);

/** The boundary of `w`, as a line of the plot. @param {Scene} scene @param {number[]} w */
export function lineOf(scene, w) {
  const bias = w[0] * scene.settings.x0;
  if (!isProjected(scene)) return [bias, w[1], w[2] ?? 0];
  return isZero(w.slice(1)) ? [bias, 0, 0] : [0, 0, 1];
}

/** Where wᵀx = level, and the two sides of that. @param {Scene} scene @param {number[]} w @param {View} view */
export function boundary(scene, w, view, level = 0) {
  const [c, ...rest] = lineOf(scene, w);
  return isCurved(scene) ? conicHalves([c - level, ...w.slice(1)], view) : halves([c - level, ...rest], view);
}

/** What the two axes mean, where that needs saying. @param {Scene} scene */
export function axisNames(scene) {
  if (isProjected(scene)) return [t("plot.across"), t("plot.up")];
  return scene.source || dimension(scene) === 1 ? columnNames(scene) : [];
}

/** The view that holds the samples. Null leaves it to the run, which moves them. @param {Scene} scene */
export const fitted = (scene) => (isProjected(scene) ? null : fit(flat(scene.x)));

export const currentView = () => state.view ?? fitted(state.scene) ?? projectedView(state.scene.x, state.run);

/** @param {number} factor @param {Point} [fixed] */
export function zoom(factor, fixed) {
  change({ view: zoomed(currentView(), factor, fixed) });
}

/** @param {number} dx @param {number} dy */
export function pan(dx, dy) {
  const { x, y, half } = currentView();
  change({ view: { x: x + dx, y: y + dy, half } });
}

export function fitView() {
  change({ view: fitted(state.scene) });
}
