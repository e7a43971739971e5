/** The answer so far, for algorithms whose answer is not simply the last model: the one in the pocket, or the average. */
/** @import {Model} from "../learners/contract.js" */
/** @import {Settings} from "../ui/boot.js" */
/** @import {Run} from "./types.js" */
import { remember } from "../math/memo.js";
import { hasPocket, isAverage } from "./declarations.js";
import { learnerOf } from "./learner.js";

/** @typedef {Model & {t?: number, mistakes?: number}} Answer It has `t` if it is one of the steps. */

/** Also the key of the sentences about it. Null if the algorithm answers with its last model. @param {Settings} settings */
export const answerKind = (settings) => (hasPocket(settings) ? "pocket" : isAverage(settings) ? "average" : null);

/** @param {Run} run */
export const isPocket = (run) => hasPocket(run.scene.settings);

/** Did update t put a new model in the pocket? @param {Run} run @param {number} t */
export const improved = (run, t) => isPocket(run) && t > 0 && run.states[t].pocket_t === t;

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
function averageAt(run, t, visit = null) {
  const { since, sum } = totalsOf(run)[t];
  const visits = (visit ?? since) + 1;
  return sum.map((value, i) => (value + run.states[t].w[i] * (visits - since)) / visits);
}

/** What the algorithm would answer if it stopped after update t. @param {Run} run @param {number} t @param {number | null} visit @returns {Answer | null} */
export function answerSoFar(run, t, visit = null) {
  if (isPocket(run)) return run.states[run.states[t].pocket_t];
  return isAverage(run.scene.settings) ? { w: averageAt(run, t, visit) } : null;
}

/** The answer of the whole run. The average is the server's own, since the one worked out above is only good for drawing. */
export const finalAnswer = remember(
  /** @param {Run} run @returns {Answer | null} */
  (run) =>
    isAverage(run.scene.settings)
      ? { ...learnerOf(run.scene).answer(run), mistakes: run.answer_mistakes }
      : answerSoFar(run, run.updates),
);
