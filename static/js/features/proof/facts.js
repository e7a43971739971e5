/** What the derivations and pictures need to know of a run, at one of its updates. */
/** @import {Run, Verdict} from "../../app/types.js" */
import { allFeatures } from "../../app/scene.js";
import { ruleOf } from "../../learners/perceptron/settings.js";
import { remember } from "../../math/memo.js";
import { mostUpdates, proofLines, rowsAdded } from "../../math/proof.js";
import { dot, isZero, norm } from "../../math/vectors.js";

export const addedOf = remember((/** @type {Run} */ run) => rowsAdded(run.updates, run.batches));

export const linesOf = remember((/** @type {Run} */ run, /** @type {Verdict} */ verdict) =>
  proofLines(
    verdict,
    run.states.map(({ w }) => w),
    ruleOf(run.scene),
    addedOf(run),
  ),
);

const featuresOf = remember(allFeatures);

/** @typedef {ReturnType<typeof proofFactsAt>} ProofFacts */

/** What does not exist is NaN, or empty. @param {Run} run @param {Verdict} verdict @param {number} at */
export function proofFactsAt(run, verdict, at) {
  const { scene, states } = run;
  const [count, { rate, x0 }, start] = [Math.min(at, run.updates), scene.settings, states[0].w];
  const { w: fresh, pick } = states[count];
  const target = verdict.target ?? [];
  const [margin, radius] = [verdict.margin ?? NaN, verdict.radius ?? NaN];
  const { actual: cosines, limit: floors } = linesOf(run, verdict)[2];
  return {
    ...{ run, count, target, margin, radius, fresh, cosines, floors },
    old: states[Math.max(0, count - 1)].w,
    /** ηy·x */
    step: count ? featuresOf(scene)[pick].map((value) => rate * scene.y[pick] * value) : [],
    eta: rate === 1 ? "" : "η",
    hasStart: !isZero(start),
    /** All the weights lie in one plane. */
    isFlat: start.length === 2 || (start.length === 3 && x0 === 0 && start[0] === 0),
    leastGain: rate * margin,
    longestStep: rate * radius,
    startShadow: dot(target, start),
    startLength: norm(start),
    most: mostUpdates(verdict, start, ruleOf(scene)) ?? NaN,
  };
}
