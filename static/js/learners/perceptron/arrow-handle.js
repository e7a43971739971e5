/** The handle on the tip of w. Dragging it sets the weights that the run starts from. */
/** @import {Handler} from "../../plot/press-types.js" */
/** @import {MarkSource} from "../../plot/traces.js" */
import { instant } from "../../app/instant.js";
import { modelOnScreen } from "../../app/playback.js";
import { state } from "../../app/store.js";
import { currentView } from "../../app/viewport.js";
import { isZero } from "../../math/vectors.js";
import { dragTip, isOnHandle, showsHandles, withTipAt } from "../../plot/arrow-drag.js";
import { isHandlerActive } from "../../plot/presses.js";
import { markers } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { arrowFrame } from "./arrow-marks.js";

const RADIUS = 16; // pixels: larger than a sample's hit radius, so that the rim can be grabbed when a sample lies under the tip

/** Where the handle is, if it is shown. */
export function handlePlace() {
  const isShown = isHandlerActive(dragArrow) && showsHandles();
  return isShown ? arrowFrame(currentView()).tip(instant().drawn.w) : null;
}

/** @type {Handler} */
export function dragArrow(press) {
  if (!isOnHandle(press, handlePlace(), RADIUS)) return {};
  const { w } = modelOnScreen();
  return dragTip((to) => withTipAt(w, to, arrowFrame(currentView())), RADIUS);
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
