/** The handle on the tip of w. Dragging it sets the weights that the run starts from. */
/** @import {Point} from "../../math/types.js" */
/** @import {Handler} from "../../plot/press-types.js" */
/** @import {MarkSource} from "../../plot/traces.js" */
import { instant } from "../../app/instant.js";
import { modelOnScreen } from "../../app/playback.js";
import { hold } from "../../app/point-edits.js";
import { isPlanar } from "../../app/scene.js";
import { dragStart, moveStart } from "../../app/setting-edits.js";
import { ARROW_TIP, state } from "../../app/store.js";
import { currentView } from "../../app/viewport.js";
import { isZero } from "../../math/vectors.js";
import { snap } from "../../math/view.js";
import { samplePositions } from "../../plot/positions.js";
import { isHandlerActive, oneEdit } from "../../plot/presses.js";
import { markers } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { arrowFrame } from "./arrow-marks.js";

const RADIUS = 16; // pixels: larger than a sample's hit radius, so that the rim can be grabbed when a sample lies under the tip

/** Where the handle is. There is none while the run plays, when it would be grabbed by accident. */
export function handlePlace() {
  const { scene, show, playing } = state;
  const isShown = isHandlerActive(dragArrow) && show.arrows && isPlanar(scene) && scene.y.length > 0 && !playing;
  return isShown ? arrowFrame(currentView()).tip(instant().drawn.w) : null;
}

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {Handler} */
export function dragArrow({ point, row, other, aimUnit }) {
  const tip = handlePlace();
  if (!tip || other || distance(point, tip) > (RADIUS + 2) * aimUnit) return {};
  if (row !== null && distance(point, samplePositions()[row]) < distance(point, tip) + 3 * aimUnit) return {};
  const [bias, ...rest] = modelOnScreen().w;
  /** @param {Point} to */
  function weightsAt(to) {
    const view = currentView();
    const { tail, scale } = arrowFrame(view);
    return [bias, ...rest.map((_, i) => snap((to[i] - tail[i]) / scale, { ...view, half: view.half / scale }))];
  }
  /** @param {Point} to */
  function begin(to) {
    moveStart(weightsAt(to));
    hold(ARROW_TIP);
  }
  // The handle lies where points are added too, so a click that slips must not become a drag.
  return { drag: oneEdit(begin, (to) => dragStart(weightsAt(to))), tolerance: RADIUS };
}

/** @type {MarkSource} */
export const handleMarks = {
  isControl: true,
  marks() {
    const tip = handlePlace();
    const at = tip ? [tip] : [];
    const showsDragHint = state.step === 0 && isZero(instant().drawn.w);
    return {
      traces: [
        markers("handle", at, "circle", "accent-glow", 2 * RADIUS, 0),
        markers("handle-rim", at, "circle-open", "accent", 2 * RADIUS, 1),
      ],
      labels: tip && showsDragHint ? [{ from: tip, to: tip, text: t("plot.drag_me"), colour: "accent" }] : [],
      notes: [],
    };
  },
};
