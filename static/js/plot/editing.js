/** What the pointer and the keyboard share: finding the sample at a place, and using the chosen tool there. */
/** @import {Point} from "../math/types.js" */
import { snap } from "../math/view.js";
import { addPoint, erasePoint, flipLabel } from "../model/edits.js";
import { dimension } from "../model/scene.js";
import { state } from "../model/store.js";
import { currentView } from "../model/viewport.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { notify } from "../ui/notice.js";
import { stage } from "./main-plot.js";
import { samplePositions } from "./positions.js";

/** The row nearest to `point`, if one is within that many pixels. @param {Point} point @param {number} pixels */
export function rowNear([x, y], pixels) {
  let [nearest, least] = [-1, (pixels * 2 * currentView().half) / stage.size];
  samplePositions().forEach(([a, b], n) => {
    const distance = Math.hypot(a - x, b - y);
    if (distance <= least) [nearest, least] = [n, distance];
  });
  return nearest < 0 ? null : nearest;
}

/** @param {Point} point @returns {Point} */
export const snapped = ([x, y]) => [snap(x, currentView()), snap(y, currentView())];

/** Use the chosen tool at `point`. Says whether that added a sample. @param {Point} point @param {number | null} row @param {boolean} other */
export function useTool(point, row, other) {
  const { tool, scene } = state;
  if (tool === "erase" || tool === "flip") {
    if (row !== null) (tool === "erase" ? erasePoint : flipLabel)(row);
  } else if (dimension(scene) !== 2) {
    notify([t("edit.only_two")], 6);
  } else if (scene.y.length >= boot.limits.samples) {
    notify([t("edit.full", { limit: boot.limits.samples })], 6);
  } else {
    addPoint(snapped(point), (tool === "plus") === other ? -1 : 1);
    return true;
  }
  return false;
}
