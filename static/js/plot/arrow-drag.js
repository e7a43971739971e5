/** Dragging the tip of an arrow of weights, which sets the weights that the run starts from. */
/** @import {Point} from "../math/types.js" */
/** @import {Press, PressActions} from "./press-types.js" */
import { hold } from "../app/point-edits.js";
import { isPlanar } from "../app/scene.js";
import { dragStart, moveStart } from "../app/setting-edits.js";
import { ARROW_TIP, state } from "../app/store.js";
import { currentView } from "../app/viewport.js";
import { distance } from "../math/vectors.js";
import { snap } from "../math/view.js";
import { samplePositions } from "./positions.js";
import { oneEdit } from "./presses.js";

/** There are no handles while the run plays, when they would be grabbed by accident. */
export function showsHandles() {
  const { scene, show, playing } = state;
  return show.arrows && isPlanar(scene) && scene.y.length > 0 && !playing;
}

/** Is the press on this handle, and not on a sample beside it? @param {Press} press @param {Point | null} tip @param {number} radius In pixels. */
export function isOnHandle({ point, row, other, aimUnit }, tip, radius) {
  if (!tip || other || distance(point, tip) > (radius + 2) * aimUnit) return false;
  return row === null || distance(point, samplePositions()[row]) >= distance(point, tip) + 3 * aimUnit;
}

/**
 * The weights with their tip at `to`, and their bias as it was.
 * @param {number[]} weights @param {Point} to @param {{tail: Point, scale: number}} frame How the arrow is drawn.
 */
export function withTipAt([bias, ...rest], to, { tail, scale }) {
  const view = currentView();
  return [bias, ...rest.map((_, i) => snap((to[i] - tail[i]) / scale, { ...view, half: view.half / scale }))];
}

/** @param {(to: Point) => number[]} startAt @param {number} radius The handle's, in pixels. @returns {PressActions} */
export function dragTip(startAt, radius) {
  /** @param {Point} to */
  function begin(to) {
    moveStart(startAt(to));
    hold(ARROW_TIP);
  }
  // A handle lies where points are added too, so a click that slips must not become a drag.
  return { drag: oneEdit(begin, (to) => dragStart(startAt(to))), tolerance: radius };
}
