/** Which part of the plane the main plot shows: zooming, panning and fitting. */
/** @import {Point} from "../math/types.js" */
/** @import {Scene} from "./types.js" */
import { remember } from "../math/memo.js";
import { principalAxis } from "../math/projection.js";
import { fit, sized, zoomed } from "../math/view.js";
import { isProjected } from "./scene.js";
import { openTab } from "./selectors.js";
import { change, state } from "./store.js";

/** Samples with one or two features, as points. */
export const asPoints = remember((/** @type {number[][]} */ x) => x.map(([a, b = 0]) => /** @type {Point} */ ([a, b])));

const projectedView = remember((/** @type {number[][]} */ x) =>
  sized({ x: 0, y: 0, half: 1.2 * principalAxis(x).extent }),
);

/** The view that holds all the samples. It is null for projected samples, which move as the weights change. @param {Scene} scene */
export const fittedView = (scene) => (isProjected(scene) ? null : fit(asPoints(scene.x)));

/** For a plot that nobody has panned: the origin, where the arrows start, is in view unless it is far from the samples. @param {Scene} scene */
export function viewWithOrigin(scene) {
  const tight = fittedView(scene);
  if (!tight) return null;
  const wide = fit([...asPoints(scene.x), [0, 0]]);
  return zoomed(wide.half < 2 * tight.half ? wide : tight, 1.2); // with room for the names of the axes
}

export const currentView = () => state.view ?? fittedView(state.scene) ?? projectedView(state.scene.x);

/** The proof speaks of the widest margin, so it is drawn whenever the proof is open. */
export const showsMargin = () => state.show.margin || openTab() === "proof";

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
  change({ view: fittedView(state.scene) });
}
