/** Which of a scene's samples some weights get wrong. Scores are evaluated only to draw and explain: the server does the learning. */
/** @import {Weights} from "../math/scores.js" */
/** @import {Scene} from "./types.js" */
import { isMistake, score } from "../math/scores.js";
import { allFeatures } from "./scene.js";
import { state } from "./store.js";

const NO_ROUNDING = { tolerance: 0, floor: 0 };

/** While a run is on its way, the last one's bound stands in. @param {Scene} scene @param {Weights} weights @param {number} n */
export const scoreOf = (scene, weights, n) => score(weights, n, allFeatures(scene)[n], state.run ?? NO_ROUNDING);

/** @param {Scene} scene @param {Weights} weights @param {number} n */
export const isWrong = (scene, weights, n) => isMistake(scoreOf(scene, weights, n), scene.y[n], scene.settings.zero);

/** Would the rule correct this row: is it wrong, or short of a required margin? @param {Scene} scene @param {Weights} weights @param {number} n */
export function isDue(scene, weights, n) {
  const { margin } = scene.settings;
  if (margin === 0) return isWrong(scene, weights, n);
  // y·wᵀx − margin is a score too, and within rounding of 0 it is a tie.
  const [w, x] = [
    [...weights.w, margin],
    [...allFeatures(scene)[n], -scene.y[n]],
  ];
  return scene.y[n] * score({ w }, n, x, state.run ?? NO_ROUNDING) <= 0;
}

/** The rows that are right, and yet short of the required margin. @param {Scene} scene @param {Weights} weights */
export const rowsInBand = (scene, weights) =>
  scene.settings.margin === 0
    ? []
    : [...scene.y.keys()].filter((n) => !isWrong(scene, weights, n) && isDue(scene, weights, n));
