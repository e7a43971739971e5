/** Which of a scene's samples some weights get wrong. Scores are evaluated only to draw and explain: the server does the learning. */
/** @import {Run, Scene} from "../../app/types.js" */
/** @import {Weights} from "../../math/scores.js" */
import { allFeatures, features } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { exact, tuple } from "../../math/numerals.js";
import { isMistake, multipliedOut, score } from "../../math/scores.js";
import { mark, rich } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";

const NO_ROUNDING = { tolerance: 0, floor: 0 };

/** wᵀx for row n. Until the run arrives, the previous run's rounding bound is used. @param {Scene} scene @param {Weights} weights @param {number} n */
export const scoreOf = (scene, weights, n) => score(weights, n, allFeatures(scene)[n], state.run ?? NO_ROUNDING);

/** @param {Scene} scene @param {Weights} weights @param {number} n */
export const isWrong = (scene, weights, n) => isMistake(scoreOf(scene, weights, n), scene.y[n], scene.settings.zero);

/** Would the rule correct this row: is it wrong, or short of a required margin? @param {Scene} scene @param {Weights} weights @param {number} n */
export function needsCorrecting(scene, weights, n) {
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
    : [...scene.y.keys()].filter((n) => !isWrong(scene, weights, n) && needsCorrecting(scene, weights, n));

/** Such as "= 2.5". For a close call only the sign is known, as in "< 0". @param {Scene} scene @param {Weights} weights @param {number} n */
export function scoreText(scene, weights, n) {
  const value = scoreOf(scene, weights, n);
  return weights.closeCalls?.[n] ? `${value > 0 ? ">" : "<"} 0` : `= ${exact(value)}`;
}

/** The score as a sum of products, and its result. @param {Scene} scene @param {Weights} weights @param {number} n */
export const workedScore = (scene, weights, n) =>
  `${multipliedOut(weights.w, features(scene, n))} ${scoreText(scene, weights, n)}`;

/** A sample's number and coordinates, its score, and whether that is right. @param {Scene} scene @param {Weights} weights @param {number} n */
export function readout(scene, weights, n) {
  const sign = Math.sign(scoreOf(scene, weights, n));
  const point = { row: n + 1, label: mark(scene.y[n]), at: tuple(scene.x[n], 1), sum: workedScore(scene, weights, n) };
  const outcome = `${sign === 0 ? "tie" : "side"}.${isWrong(scene, weights, n) ? "wrong" : "right"}`;
  const sentences = [rich("readout.point", point), " ", rich(`readout.${outcome}`, { side: mark(sign) })];
  return make("span", { className: "readout" }, ...sentences);
}

/** The server lists the rows that the answer gets wrong. Where floats would disagree, the row becomes a close call. @param {Run} run @returns {Weights} */
export function answerWithExactSigns(run) {
  const { scene, answer: w } = run;
  const wrong = new Set(run.answer_wrong);
  /** @type {Record<number, number>} */
  const closeCalls = {};
  allFeatures(scene).forEach((x, n) => {
    const seemsWrong = isMistake(score({ w }, n, x, run), scene.y[n], scene.settings.zero);
    if (seemsWrong !== wrong.has(n)) closeCalls[n] = seemsWrong ? scene.y[n] : -scene.y[n];
  });
  return { w, closeCalls };
}
