/** The handles on the tips of the classes' arrows. Dragging one sets the weights that the run starts from. */
/** @import {Point} from "../../math/types.js" */
/** @import {Handler} from "../../plot/press-types.js" */
/** @import {MarkSource} from "../../plot/traces.js" */
import { instant } from "../../app/instant.js";
import { modelOnScreen } from "../../app/playback.js";
import { hold, labelToAdd } from "../../app/point-edits.js";
import { isPlanar } from "../../app/scene.js";
import { dragStart, moveStart } from "../../app/setting-edits.js";
import { ARROW_TIP, state } from "../../app/store.js";
import { currentView } from "../../app/viewport.js";
import { snap } from "../../math/view.js";
import { samplePositions } from "../../plot/positions.js";
import { isHandlerActive, oneEdit } from "../../plot/presses.js";
import { markers } from "../../plot/traces.js";
import { styleAt } from "../../ui/classes.js";
import { arrowFrame } from "./marks.js";
import { weightRows } from "./models.js";

const RADIUS = 14; // pixels

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** There are none while the run plays, when they would be grabbed by accident. */
function handlePlaces() {
  const { scene, show, playing } = state;
  const isShown = isHandlerActive(dragArrow) && show.arrows && isPlanar(scene) && scene.y.length > 0 && !playing;
  return isShown ? weightRows(scene, instant().drawn.w).map((row) => arrowFrame(currentView()).tip(row)) : [];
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
export function dragArrow({ point, row, other, aimUnit }) {
  const { k, tip } = nearestHandle(point);
  if (!tip || other || distance(point, tip) > (RADIUS + 2) * aimUnit) return {};
  if (row !== null && distance(point, samplePositions()[row]) < distance(point, tip) + 3 * aimUnit) return {};
  const rows = weightRows(state.scene, modelOnScreen().w);
  /** @param {Point} to */
  function weightsAt(to) {
    const view = currentView();
    const { tail, scale } = arrowFrame(view);
    const [bias, ...rest] = rows[k];
    const moved = rest.map((_, i) => snap((to[i] - tail[i]) / scale, { ...view, half: view.half / scale }));
    return rows.with(k, [bias, ...moved]).flat();
  }
  /** @param {Point} to */
  function begin(to) {
    moveStart(weightsAt(to));
    hold(ARROW_TIP);
  }
  return { drag: oneEdit(begin, (to) => dragStart(weightsAt(to))), tolerance: RADIUS };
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
