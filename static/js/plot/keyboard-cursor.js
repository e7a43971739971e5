/** The plot by keyboard: a cursor that the arrow keys move, and that acts as the pointer does. */
/** @import {Point} from "../math/types.js" */
/** @import {Drag, Press} from "./press-types.js" */

import { currentLearner } from "../app/learner.js";
import { hold } from "../app/point-edits.js";
import { change, pointAt, state } from "../app/store.js";
import { currentView, pan, zoom } from "../app/viewport.js";
import { about } from "../math/numerals.js";
import { contains } from "../math/view.js";
import { byId } from "../ui/dom.js";
import { snapped } from "./editing.js";
import { readoutOnScreen } from "./focus-marks.js";
import { stage } from "./main-plot.js";
import { plotOverrides } from "./overrides.js";
import { samplePositions } from "./positions.js";
import { actionsFor, pressAt } from "./presses.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @type {Drag | undefined} Moves what the cursor holds. */
let drag;

/** Move the cursor, bring it into view, and tell screen readers which sample is under it. @param {Point} cursor */
function moveTo(cursor) {
  const view = currentView();
  if (!contains(view, cursor)) pan(cursor[0] - view.x, cursor[1] - view.y);
  change({ cursor });
  if (state.held !== null) drag?.(cursor);
  const { row } = pressAt(cursor);
  pointAt(row);
  const on = row === null ? "" : (plotOverrides().readout ?? readoutOnScreen)(row).textContent;
  byId("announcer").textContent = `${cursor.map(about).join(", ")}. ${on}`;
}

function show() {
  if (state.presenting !== null) return; // in a presentation, the arrow keys step through the run
  const { x, y } = currentView();
  moveTo(snapped([x, y]));
}

function hide() {
  change({ cursor: null, held: null, pointed: null });
}

/** Pick up what can be dragged there, or put down what is held. @param {Press} press */
function pickUpOrDrop(press) {
  if (state.held !== null) return hold(null);
  drag = actionsFor(press).drag;
  drag?.(press.point);
  moveTo(press.point);
}

/** @param {Point} cursor @param {boolean} shift @returns {Record<string, () => unknown>} */
function keys(cursor, shift) {
  const press = pressAt(cursor, shift);
  const [{ row }, actions, tip] = [press, actionsFor(press), currentLearner().handle?.place()];
  const stepSize = 10 ** Math.floor(Math.log10(currentView().half / 3)) / (shift ? 10 : 1);
  const moves = Object.entries(ARROWS).map(([key, [dx, dy]]) => [
    key,
    () => moveTo(snapped([cursor[0] + dx * stepSize, cursor[1] + dy * stepSize])),
  ]);
  const at = samplePositions();
  const erase = () => actions.erase?.();
  return {
    ...Object.fromEntries(moves),
    Enter() {
      if (state.held === null) actions.tap?.();
      hold(null);
      moveTo(cursor);
    },
    Escape: hide,
    Delete: erase,
    Backspace: erase,
    f: () => actions.flip?.(),
    n: () => state.held === null && at.length > 0 && moveTo(at[((row ?? -1) + 1) % at.length]),
    m: () => pickUpOrDrop(pressAt(row === null ? cursor : at[row])),
    w: () => tip && pickUpOrDrop({ ...pressAt(tip), row: null }),
  };
}

export function startKeyboardCursor() {
  const { host } = stage;
  host.onfocus = () => host.matches(":focus-visible") && show();
  host.onblur = () => state.cursor && hide();
  host.addEventListener("pointerdown", () => state.cursor && hide(), { capture: true });
  host.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      "+": () => zoom(1 / 1.5, state.cursor ?? undefined),
      "-": () => zoom(1.5, state.cursor ?? undefined),
      ...(state.cursor ? keys(state.cursor, event.shiftKey) : { Enter: show }),
    };
    const action = actions[event.key] ?? actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  };
}
