/** Where a learner's arrows start, and the scale that they share. */
/** @import {Run} from "../app/types.js" */
/** @import {Point, View} from "../math/types.js" */
import { ARROW_TIP, state } from "../app/store.js";
import { remember } from "../math/memo.js";
import { arrowScale } from "../math/shapes.js";
import { contains } from "../math/view.js";

const frameOf = remember((/** @type {Point[] | null} */ tips, /** @type {View} */ view) => {
  const atOrigin = contains({ ...view, half: 0.9 * view.half }, [0, 0]);
  /** @type {Point} */
  const tail = atOrigin ? [0, 0] : [view.x, view.y];
  const scale = arrowScale(tips ?? [], tail, view);
  /** @param {number[]} w @returns {Point} */
  const tip = (w, by = scale) => [tail[0] + by * w[1], tail[1] + by * (w[2] ?? 0)];
  return { atOrigin, tail, scale, tip };
});

/** @type {Run | null} */
let fittedRun = null;

/**
 * The scale is chosen once for a run, and does not change while an arrow is dragged.
 * @param {View} view @param {(run: Run) => Point[]} tipsOf Every place that an arrow's tip reaches.
 */
export function frameFor(view, tipsOf) {
  if (state.held !== ARROW_TIP) fittedRun = state.run;
  return frameOf(fittedRun && (fittedRun.given?.tips(state.step) ?? tipsOf(fittedRun)), view);
}
