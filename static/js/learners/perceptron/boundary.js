/** Where the perceptron's boundary falls on the plot, and where samples with many features fall beside it. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Weights} from "../../math/scores.js" */
/** @import {View} from "../../math/types.js" */
import { isCurved, isProjected, products } from "../../app/scene.js";
import { conicHalves } from "../../math/conic.js";
import { conicOf } from "../../math/features.js";
import { halves } from "../../math/lines.js";
import { projected } from "../../math/projection.js";
import { isZero } from "../../math/vectors.js";
import { scoreOf } from "./scores.js";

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

/** @param {Scene} scene @param {Weights} weights */
export function projectedPositions(scene, weights) {
  const scores = scene.y.map((_, n) => scoreOf(scene, weights, n));
  return projected(scene.x, weights.w, scores);
}
