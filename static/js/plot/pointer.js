/** Clicks, drags and the wheel on the main plot. */
import { contains } from "../math/view.js";
import { dragTo, hold, movePoint } from "../model/edits.js";
import { pointAt } from "../model/pointing.js";
import { dimension } from "../model/scene.js";
import { state } from "../model/store.js";
import { currentView, pan, zoom } from "../model/viewport.js";
import { rowNear, snapped, useTool } from "./editing.js";
import { stage } from "./main-plot.js";

const REACH = { mouse: 10, touch: 20 }; // pixels within which a press takes a point
const SLACK = { mouse: 3, touch: 8 }; // pixels that a press may wander and still be a click

/** @type {{id: number, move: (event: PointerEvent) => void, release?: () => void} | null} */
let gesture = null;

/** @param {MouseEvent} event */
const locate = (event) => stage.locate(event, currentView());

/** @param {PointerEvent} down */
function begin(down) {
  const point = locate(down);
  const id = down.pointerId;
  if (down.shiftKey || down.button === 1) {
    /** @param {PointerEvent} event */
    const move = (event) => pan(point[0] - locate(event)[0], point[1] - locate(event)[1]);
    return { id, move };
  }
  const kind = down.pointerType === "touch" ? "touch" : "mouse";
  const other = down.button === 2 || down.ctrlKey;
  const row = rowNear(point, REACH[kind]);
  const canDrag = row !== null && !other && dimension(state.scene) === 2 && ["plus", "minus"].includes(state.tool);
  // A press on a point may become a drag, so it waits. Anywhere else it acts at once.
  let undecided = canDrag;
  let dragging = false;
  if (canDrag) hold(row);
  else if (useTool(point, row, other)) hold(state.scene.y.length - 1);
  return {
    id,
    /** @param {PointerEvent} event */
    move(event) {
      dragging ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLACK[kind];
      if (!dragging || state.held === null || !contains(currentView(), locate(event))) return;
      if (undecided && row !== null) {
        undecided = false;
        movePoint(row, snapped(locate(event)));
        hold(row);
      } else dragTo(snapped(locate(event)));
    },
    release() {
      if (undecided && !dragging) useTool(point, null, false);
    },
  };
}

/** @param {PointerEvent} event */
function end(event) {
  if (event.pointerId !== gesture?.id) return;
  if (event.type === "pointerup") gesture.release?.();
  gesture = null;
  hold(null);
}

export function startPointer() {
  const { host } = stage;
  host.onpointerdown = (event) => {
    if (gesture) return;
    host.setPointerCapture(event.pointerId);
    gesture = begin(event);
  };
  host.onpointermove = (event) => {
    if (gesture) {
      if (event.pointerId === gesture.id) gesture.move(event);
      return;
    }
    const row = rowNear(locate(event), REACH.mouse);
    host.classList.toggle("over-point", row !== null);
    pointAt(state.tab === "weights" || state.tab === "points" ? row : null);
  };
  host.onpointerup = end;
  host.onpointercancel = end;
  host.onpointerleave = () => pointAt(null);
  host.oncontextmenu = (event) => event.preventDefault();
  host.onwheel = (event) => {
    if (!event.ctrlKey) return; // a pinch arrives as Ctrl with the wheel; the wheel alone scrolls the page
    event.preventDefault();
    zoom(Math.exp(Math.max(-30, Math.min(30, event.deltaY)) / 150), locate(event));
  };
}
