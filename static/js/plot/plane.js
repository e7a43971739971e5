/** Where samples and boundaries fall on the plot. */
/** @import {Point, Scene, View} from "../model/types.js" */
import { change, remember, state } from "../model/store.js";
import { fit, halves, zoomed } from "./geometry.js";

const flat = remember((/** @type {number[][]} */ x) => x.map(([a, b = 0]) => /** @type {Point} */ ([a, b])));

/** @param {Scene} scene @param {number[]} _w */
export const positions = (scene, _w) => flat(scene.x);

/** The boundary of `w`, as a line of the plot. @param {Scene} scene @param {number[]} w */
export const lineOf = (scene, w) => [w[0] * scene.settings.x0, w[1], w[2] ?? 0];

/** Where wᵀx = level, and the two sides of that. @param {Scene} scene @param {number[]} w @param {View} view */
export function boundary(scene, w, view, level = 0) {
  const line = lineOf(scene, w);
  return halves(line.with(0, line[0] - level), view);
}

export const currentView = () => state.view ?? fit(flat(state.scene.x));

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
  change({ view: fit(flat(state.scene.x)) });
}
