/** The handles on the tips of the classes' arrows. Dragging one sets the weights that the run starts from. */
/** @import {Point} from "../../math/types.js" */
/** @import {Handler} from "../../plot/press-types.js" */
/** @import {MarkSource} from "../../plot/traces.js" */
import { instant } from "../../app/instant.js";
import { modelOnScreen } from "../../app/playback.js";
import { labelToAdd } from "../../app/point-edits.js";
import { state } from "../../app/store.js";
import { currentView } from "../../app/viewport.js";
import { distance } from "../../math/vectors.js";
import { dragTip, isOnHandle, showsHandles, withTipAt } from "../../plot/arrow-drag.js";
import { isHandlerActive } from "../../plot/presses.js";
import { markers } from "../../plot/traces.js";
import { styleAt } from "../../ui/classes.js";
import { arrowFrame } from "./marks.js";
import { weightRows } from "./models.js";

const RADIUS = 14; // pixels

function handlePlaces() {
  const isShown = isHandlerActive(dragArrow) && showsHandles();
  return isShown ? weightRows(state.scene, instant().drawn.w).map((row) => arrowFrame(currentView()).tip(row)) : [];
}

/** The class whose handle is nearest. Of handles in one place, it is that of the chosen tool. @param {Point} point */
function nearestHandle(point) {
  const tips = handlePlaces();
  const classes = [labelToAdd(), ...tips.keys()].filter((k) => k < tips.length);
  const [k] = classes.toSorted((a, b) => distance(point, tips[a]) - distance(point, tips[b]));
  return { k, tip: tips[k] ?? null };
}

/** The one that the keyboard picks up. */
export const handlePlace = () => nearestHandle(state.cursor ?? [0, 0]).tip;

/** @type {Handler} */
export function dragArrow(press) {
  const { k, tip } = nearestHandle(press.point);
  if (!isOnHandle(press, tip, RADIUS)) return {};
  const rows = weightRows(state.scene, modelOnScreen().w);
  return dragTip((to) => rows.with(k, withTipAt(rows[k], to, arrowFrame(currentView()))).flat(), RADIUS);
}

/** @type {MarkSource} */
export const handleMarks = {
  isControl: true,
  marks: () => ({
    traces: handlePlaces().flatMap((tip, k) => [
      markers(`handle-${k}`, [tip], "circle", `${styleAt(k).colour}-tint`, 2 * RADIUS, 0),
      markers(`handle-rim-${k}`, [tip], "circle-open", `${styleAt(k).colour}-tint`, 2 * RADIUS, 4),
    ]),
    notes: [],
  }),
};
