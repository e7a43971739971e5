/** Where samples and boundaries fall on the plot. */
/** @import {Weights} from "../math/scores.js" */
/** @import {View} from "../math/types.js" */
/** @import {Scene} from "../app/types.js" */

import { instant } from "../app/instant.js";
import { scoreOf } from "../app/mistakes.js";
import { columnNames, isCurved, isProjected, products } from "../app/scene.js";
import { state } from "../app/store.js";
import { flat } from "../app/viewport.js";
import { conicHalves } from "../math/conic.js";
import { conicOf } from "../math/features.js";
import { halves } from "../math/lines.js";
import { remember } from "../math/memo.js";
import { projected } from "../math/projection.js";
import { isZero } from "../math/vectors.js";
import { t } from "../ui/catalogue.js";

const projection = remember((/** @type {Scene} */ scene, /** @type {Weights} */ weights) =>
  projected(
    scene.x,
    weights.w,
    scene.y.map((_, n) => scoreOf(scene, weights, n)),
  ),
);

/** Where the samples are at this instant. */
export const samplePositions = () =>
  isProjected(state.scene) ? projection(state.scene, instant().drawn) : flat(state.scene.x);

/** The boundary of `w`, as a line of the plot. @param {Scene} scene @param {number[]} w */
export function lineOf(scene, w) {
  const bias = w[0] * scene.settings.x0;
  if (!isProjected(scene)) return [bias, w[1], w[2] ?? 0];
  return isZero(w.slice(1)) ? [bias, 0, 0] : [0, 0, 1];
}

/** Where wᵀx = level, and the two sides of that. @param {Scene} scene @param {number[]} w @param {View} view */
export function boundary(scene, w, view, level = 0) {
  const [c, ...rest] = isCurved(scene) ? conicOf(w, scene.settings.x0, products(scene)) : lineOf(scene, w);
  return (isCurved(scene) ? conicHalves : halves)([c - level, ...rest], view);
}

/** What the two axes mean. @param {Scene} scene */
export const axisNames = (scene) => (isProjected(scene) ? [t("plot.across"), t("plot.up")] : columnNames(scene));
