/** Each class's score for a sample, and which class wins. They are only drawn and explained: the server does the learning. */
/** @import {Scene} from "../../app/types.js" */
/** @import {ClassModel} from "./models.js" */
import { allFeatures, classCount } from "../../app/scene.js";
import { remember } from "../../math/memo.js";

/** Each class's wᵀx, for any features `x`. @param {Scene} scene @param {ClassModel} model @param {number[]} x @param {number[]} used The places in `x` that may not be 0. */
export function scoresAt(scene, { w }, x, used = [...x.keys()]) {
  const scores = [];
  for (let k = 0; k < classCount(scene); k++) {
    const first = k * x.length;
    let sum = 0;
    for (let j = 0; j < used.length; j++) sum += w[first + used[j]] * x[used[j]];
    scores.push(sum);
  }
  return scores;
}

/** Most of a picture's pixels are 0, and skipping them makes a frame several times faster. */
const nonZeroPlaces = remember((/** @type {Scene} */ scene) =>
  allFeatures(scene).map((x) => [...x.keys()].filter((i) => x[i] !== 0)),
);

/** The rings and the projection ask for the same scores in each frame. */
const knownScores = remember(
  (/** @type {Scene} */ _scene, /** @type {ClassModel} */ _model) => /** @type {number[][]} */ ([]),
);

/** Each class's score for row n. @param {Scene} scene @param {ClassModel} model @param {number} n */
export function scoresOf(scene, model, n) {
  const known = knownScores(scene, model);
  known[n] ??= scoresAt(scene, model, allFeatures(scene)[n], nonZeroPlaces(scene)[n]);
  return known[n];
}

/** The classes that share the highest score. @param {number[]} scores @param {ClassModel} model */
export function bestOf(scores, { tieGap = 0 }) {
  const highest = Math.max(...scores);
  return [...scores.keys()].filter((k) => scores[k] >= highest - tieGap);
}

/** The class with the highest score. Where a tie is a mistake, the true class loses it. @param {Scene} scene @param {ClassModel} model @param {number} n */
export function predicted(scene, model, n) {
  if (model.closeCalls?.[n] !== undefined) return model.closeCalls[n];
  const best = bestOf(scoresOf(scene, model, n), model);
  if (scene.settings.tie === "mistake") return best.find((k) => k !== scene.y[n]) ?? scene.y[n];
  return best[scene.settings.tie === "last" ? best.length - 1 : 0];
}

/** @param {Scene} scene @param {ClassModel} model @param {number} n */
export const isWrong = (scene, model, n) => model.wrong?.has(n) ?? predicted(scene, model, n) !== scene.y[n];

/** How far row n's own class scores above the best of the others. @param {Scene} scene @param {ClassModel} model @param {number} n */
export function leadOf(scene, model, n) {
  const scores = scoresOf(scene, model, n);
  const lead = scores[scene.y[n]] - Math.max(...scores.toSpliced(scene.y[n], 1));
  return Math.abs(lead) > (model.tieGap ?? 0) ? lead : 0;
}
