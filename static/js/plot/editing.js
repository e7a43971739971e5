/** The editing tools, as a handler of presses: add, move, flip and erase. */
/** @import {Point} from "../math/types.js" */
/** @import {Drag, Handler} from "./press-types.js" */

import { addPoint, dragTo, erasePoint, flipLabel, hold, labelToAdd, movePoint } from "../app/point-edits.js";
import { dimension } from "../app/scene.js";
import { state } from "../app/store.js";
import { currentView } from "../app/viewport.js";
import { snap } from "../math/view.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { notify } from "../ui/notice.js";
import { oneEdit } from "./presses.js";

/** @param {Point} point @returns {Point} */
export const snapped = ([x, y]) => [snap(x, currentView()), snap(y, currentView())];

/** @type {Drag} */
const carry = (point) => dragTo(snapped(point));

/** @param {Point} point @param {number} label */
function add(point, label) {
  const { scene } = state;
  if (dimension(scene) !== 2) return notify([t("edit.only_two")], 6);
  if (scene.y.length >= boot.limits.samples) return notify([t("edit.full", { limit: boot.limits.samples })], 6);
  addPoint(snapped(point), label);
  hold(scene.y.length);
  return carry;
}

/** @param {number} row */
const moving = (row) =>
  oneEdit((point) => {
    movePoint(row, snapped(point));
    hold(row);
  }, carry);

/** @type {Handler} */
export function editPoints({ point, row, other }) {
  const { tool, scene } = state;
  const isAdding = tool !== "flip" && tool !== "erase";
  if (row === null) return isAdding ? { tap: () => add(point, labelToAdd(other)) } : {};
  const keys = { erase: () => erasePoint(row), flip: () => flipLabel(row) };
  return {
    ...keys,
    ...(!isAdding && { tap: tool === "erase" ? keys.erase : keys.flip }),
    ...(!other && dimension(scene) === 2 && { drag: moving(row) }),
  };
}
