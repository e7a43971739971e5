/** Points from the same source as a generated scene's, which the run never saw, and how many of them a kernel model gets wrong. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Model} from "../contract.js" */
/** @import {Point} from "../../math/types.js" */
/** @import {Marks} from "../../plot/traces.js" */
import { modelOnScreen } from "../../app/playback.js";
import { state } from "../../app/store.js";
import { scoreAt, termsOf } from "../../math/kernels.js";
import { remember } from "../../math/memo.js";
import { isMistake } from "../../math/scores.js";
import { isZero } from "../../math/vectors.js";
import { markers, samples } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";

/** @typedef {{x: Point[], y: number[]}} NewPoints */

const mistakesOf = remember(
  (/** @type {NewPoints} */ { x, y }, /** @type {Scene} */ scene, /** @type {Model} */ { w }) => {
    const terms = termsOf(scene, w);
    return x.filter((point, n) => isMistake(scoreAt(scene.settings, terms, point), y[n], scene.settings.zero));
  },
);

/** Those that the model on screen gets wrong. @param {NewPoints} points */
export const newMistakes = (points) => mistakesOf(points, state.scene, modelOnScreen());

/** @param {NewPoints} points @returns {Marks} */
export function newPointMarks(points) {
  const hasModel = !isZero(modelOnScreen().w);
  const wrong = hasModel ? newMistakes(points) : [];
  return {
    traces: [...samples(points.x, points.y, 5, "new-"), markers("new-wrong", wrong, "square-open", "blame", 11, 1.2)],
    notes: [t(hasModel ? "kernel.new.wrong" : "kernel.new.waiting", { n: wrong.length, count: points.y.length })],
  };
}
