/** The plot by keyboard: a cursor that the arrow keys move, and that acts as the pointer does. */
/** @import {Point} from "../math/types.js" */
import { about } from "../math/numerals.js";
import { contains } from "../math/view.js";
import { dragTo, erasePoint, flipLabel, hold, movePoint } from "../model/edits.js";
import { dimension } from "../model/scene.js";
import { change, state } from "../model/store.js";
import { currentView, pan, zoom } from "../model/viewport.js";
import { mark, t } from "../ui/catalogue.js";
import { byId } from "../ui/dom.js";
import { rowNear, snapped, useTool } from "./editing.js";
import { stage } from "./main-plot.js";
import { samplePositions } from "./positions.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const REACH = 8; // pixels

/** Put the cursor there, bring it into view, and say what it is on. @param {Point} cursor */
function moveTo(cursor) {
  const view = currentView();
  if (!contains(view, cursor)) pan(cursor[0] - view.x, cursor[1] - view.y);
  change({ cursor });
  dragTo(cursor);
  const row = rowNear(cursor, REACH);
  const on = row === null ? "" : t("cursor.on", { row: row + 1, label: mark(state.scene.y[row]) });
  byId("announcer").textContent = `${cursor.map(about).join(", ")}. ${on}`;
}

function show() {
  const { x, y } = currentView();
  moveTo(snapped([x, y]));
}

function hide() {
  change({ cursor: null, held: null });
}

/** @param {Point} cursor @param {boolean} shift @returns {Record<string, () => unknown>} */
function keys(cursor, shift) {
  const row = rowNear(cursor, REACH);
  const stride = 10 ** Math.floor(Math.log10(currentView().half / 3)) / (shift ? 10 : 1);
  const moves = Object.entries(ARROWS).map(([key, [dx, dy]]) => [
    key,
    () => moveTo(snapped([cursor[0] + dx * stride, cursor[1] + dy * stride])),
  ]);
  const at = samplePositions();
  const erase = () => row !== null && erasePoint(row);
  return {
    ...Object.fromEntries(moves),
    Enter: () => (state.held === null ? useTool(cursor, row, shift) : hold(null)),
    Escape: hide,
    Delete: erase,
    Backspace: erase,
    f: () => row !== null && flipLabel(row),
    n: () => state.held === null && at.length > 0 && moveTo(at[((row ?? -1) + 1) % at.length]),
    m() {
      if (state.held !== null || row === null || dimension(state.scene) !== 2) return hold(null);
      movePoint(row, state.scene.x[row]); // the edit that the moves then belong to
      hold(row);
    },
  };
}

export function startKeyboardCursor() {
  const { host } = stage;
  host.onfocus = () => host.matches(":focus-visible") && show();
  host.onblur = hide;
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
