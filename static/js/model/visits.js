/** A run as its passes over the points. */
/** @import {Run} from "./types.js" */

/** How many passes a run took to converge. Books differ on whether the last, which corrects nothing, counts. @param {Run} run */
export function passesOf({ stop, per_epoch }) {
  if (stop !== "converged" || !per_epoch) return null;
  const withoutClean = per_epoch.filter(Boolean).length;
  return { withClean: withoutClean + 1, withoutClean };
}
