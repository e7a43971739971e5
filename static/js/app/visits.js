/** A run as its passes over the points, and as how often each was added. */
/** @import {Run} from "./types.js" */

/** How many passes a run took to converge. Books differ on whether the last, which corrects nothing, counts. @param {Run} run */
export function passesOf({ stop, per_epoch }) {
  if (stop !== "converged" || !per_epoch) return null;
  const withoutClean = per_epoch.filter(Boolean).length;
  return { withClean: withoutClean + 1, withoutClean };
}

/** How often each row was added in the first `step` updates. @param {Run} run @param {number} step */
export function countsAfter(run, step) {
  const counts = run.scene.y.map(() => 0);
  for (let t = 1; t <= Math.min(step, run.updates); t++) for (const n of rowsOf(run, t)) counts[n]++;
  return counts;
}

/** One row, unless the update is a batch. @param {Run} run @param {number} t From 1. */
export const rowsOf = ({ batches, states }, t) => batches?.[t - 1] ?? [states[t].pick];

/** The rate of update t. It varies only in the handout of a run whose rate was a Python function. @param {Run} run @param {number} t From 1. */
export const rateAt = ({ scene, rates }, t) => rates?.[t - 1] ?? scene.settings.rate;
