/** The averaged perceptron's mean of the weights: as it stands after each update, and as the answer. */
/** @import {Weights} from "../math/scores.js" */
/** @import {Run} from "./types.js" */
import { remember } from "../math/memo.js";
import { isMistake, score } from "../math/scores.js";
import { allFeatures } from "./scene.js";

/** For each state, the visit that made it, and the sum of the weights after every earlier visit. */
const totalsOf = remember((/** @type {Run} */ { states, schedule }) => {
  const began = [0, ...(schedule?.moved_at ?? [])];
  let sum = states[0].w.map(() => 0);
  return began.map((since, t) => {
    if (t > 0) sum = sum.map((value, i) => value + states[t - 1].w[i] * (since - began[t - 1]));
    return { since, sum };
  });
});

/** The mean up to the visit that made update t, or up to a later `visit` before the next. @param {Run} run @param {number} t @param {number | null} visit */
export function averageAt(run, t, visit = null) {
  const { since, sum } = totalsOf(run)[t];
  const visits = (visit ?? since) + 1;
  return sum.map((value, i) => (value + run.states[t].w[i] * (visits - since)) / visits);
}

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
