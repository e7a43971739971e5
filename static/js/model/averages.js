/** The averaged perceptron's mean of the weights: as it stands after each update, and as the answer. */
/** @import {Weights} from "../math/scores.js" */
/** @import {Run} from "./types.js" */
import { remember } from "../math/memo.js";
import { isMistake, score } from "../math/scores.js";
import { allFeatures } from "./scene.js";

/** For each state, the mean of the weights after every visit, up to the one that made it. */
export const runningAverages = remember((/** @type {Run} */ { states, schedule }) => {
  const began = [0, ...(schedule?.moved_at ?? [])];
  let sum = states[0].w.map(() => 0);
  return states.map(({ w }, t) => {
    if (t > 0) sum = sum.map((value, i) => value + states[t - 1].w[i] * (began[t] - began[t - 1]));
    return sum.map((value, i) => (value + w[i]) / (began[t] + 1));
  });
});

/** The answer. Where its floats would misjudge a row, the engine's word makes that a close call. */
export const finalAverage = remember((/** @type {Run} */ run) => {
  const { scene, answer: w } = run;
  const wrong = new Set(run.answer_wrong);
  /** @type {Record<number, number>} */
  const closeCalls = {};
  allFeatures(scene).forEach((x, n) => {
    const seemsWrong = isMistake(score({ w }, n, x, run), scene.y[n], scene.settings.zero);
    if (seemsWrong !== wrong.has(n)) closeCalls[n] = seemsWrong ? scene.y[n] : -scene.y[n];
  });
  return /** @type {Weights} */ ({ w, closeCalls });
});
