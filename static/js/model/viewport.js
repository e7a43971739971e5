/** Which part of the plane the main plot shows: zooming, panning and fitting. */
/** @import {Point} from "../math/types.js" */
/** @import {Run, Scene} from "./types.js" */
import { remember } from "../math/memo.js";
import { furthest, projected, viewOfHeights, widestSpread } from "../math/projection.js";
import { dot } from "../math/vectors.js";
import { fit, zoomed } from "../math/view.js";
import { allFeatures, isProjected } from "./scene.js";
import { change, state } from "./store.js";

const STATES_FITTED = 24;

/** Samples with one or two features, as points. */
export const flat = remember((/** @type {number[][]} */ x) => x.map(([a, b = 0]) => /** @type {Point} */ ([a, b])));

/** One view for the whole run. */
const projectedView = remember((/** @type {number[][]} */ x, /** @type {Run | null} */ run) => {
  const { reach } = widestSpread(x);
  if (run?.scene.x !== x) return viewOfHeights(reach, 0, []);
  /** @param {number[]} w */
  const height = (w) => {
    const scores = allFeatures(run.scene).map((row) => dot(w, row));
    return furthest(projected(x, w, scores).map(([, up]) => up));
  };
  const every = Math.ceil(run.states.length / STATES_FITTED);
  const heights = run.states.filter(({ t }) => t % every === 0).map(({ w }) => height(w));
  return viewOfHeights(reach, height(run.answer), heights);
});

/** The view that holds the samples. Null leaves it to the run, which moves them. @param {Scene} scene */
export const fitted = (scene) => (isProjected(scene) ? null : fit(flat(scene.x)));

export const currentView = () => state.view ?? fitted(state.scene) ?? projectedView(state.scene.x, state.run);

/** @param {number} factor @param {Point} [fixed] */
export function zoom(factor, fixed) {
  change({ view: zoomed(currentView(), factor, fixed) });
}

/** @param {number} dx @param {number} dy */
export function pan(dx, dy) {
  const { x, y, half } = currentView();
  change({ view: { x: x + dx, y: y + dy, half } });
}

export function fitView() {
  change({ view: fitted(state.scene) });
}
