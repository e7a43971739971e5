/** The mouse and fingers on the main plot. This tells a tap from a drag, a swipe and a pinch; presses.js says what they do. */
/** @import {Drag} from "./press-types.js" */

import { currentLearner } from "../app/learner.js";
import { hold } from "../app/point-edits.js";
import { pointAt, state } from "../app/store.js";
import { currentView, pan, zoom } from "../app/viewport.js";
import { between } from "../math/lines.js";
import { contains } from "../math/view.js";
import { editPoints } from "./editing.js";
import { stage } from "./main-plot.js";
import { actionsFor, handlePresses, pressAt } from "./presses.js";

/**
 * @typedef {object} Gesture
 * @property {(now: PointerEvent, before: PointerEvent) => void} move
 * @property {() => void} [release]
 * @property {boolean} [mayScroll] The page may take it as a swipe.
 * @property {boolean} [isDragging]
 */

const TAP_TOLERANCE = { mouse: 3, touch: 8 }; // pixels that a press may wander and still be a tap
const DOUBLE_CLICK = 500; // milliseconds

/** @type {Map<number, PointerEvent>} The latest event of each pointer that is down. */
const pressed = new Map();
/** @type {Gesture | null} */
let gesture = null;
/** @type {PointerEvent | null} */
let lastTap = null;

/** @param {MouseEvent} event */
const locate = (event) => stage.locate(event, currentView());

/** @param {PointerEvent} a @param {PointerEvent} b */
const pixelsBetween = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @type {Gesture} One pointer pans. Two pan by their middle, and zoom by their distance. */
const movingTheView = {
  move(now, before) {
    const other = [...pressed.values()].find(({ pointerId }) => pointerId !== now.pointerId);
    /** @param {PointerEvent} event */
    const middle = (event) => between(locate(event), locate(other ?? event), 0.5);
    const from = middle(before);
    if (other) zoom((pixelsBetween(before, other) || 1) / (pixelsBetween(now, other) || 1), from);
    const to = middle(now);
    pan(from[0] - to[0], from[1] - to[1]);
  },
};

/** @param {PointerEvent} down @returns {Gesture} */
function pressing(down) {
  const byFinger = down.pointerType !== "mouse";
  const tolerance = byFinger ? TAP_TOLERANCE.touch : TAP_TOLERANCE.mouse;
  const press = pressAt(locate(down), down.button === 2 || down.ctrlKey, byFinger);
  const isRepeat =
    lastTap && down.timeStamp - lastTap.timeStamp < DOUBLE_CLICK && pixelsBetween(down, lastTap) <= 2 * tolerance;
  const actions = actionsFor(press);
  function tap() {
    if (isRepeat) return undefined;
    lastTap = down;
    pointAt(press.row);
    return actions.tap?.() ?? undefined;
  }
  // A mouse press with nothing to drag must be a click, so it acts at once. Any other press may still become a drag.
  const waits = byFinger || actions.drag !== undefined;
  /** @type {Drag | undefined} */
  const drag = waits ? actions.drag : tap();
  const { y } = state.scene;
  const isStale = () => state.scene.y !== y; // after an Undo with the button down
  let hasMoved = false;
  return {
    mayScroll: !drag,
    move(now) {
      hasMoved ||= pixelsBetween(now, down) > (actions.tolerance ?? tolerance);
      if (!hasMoved || !drag || isStale() || !contains(currentView(), locate(now))) return;
      this.isDragging = true;
      drag(locate(now));
    },
    release: () => void (waits && !hasMoved && !isStale() && tap()),
  };
}

/** @param {PointerEvent} down */
function begin(down) {
  if (gesture?.isDragging || pressed.size === 2) return;
  stage.host.setPointerCapture(down.pointerId);
  pressed.set(down.pointerId, down);
  gesture = pressed.size === 2 || down.shiftKey || down.button === 1 ? movingTheView : pressing(down);
}

/** @param {PointerEvent} event */
function move(event) {
  const before = pressed.get(event.pointerId);
  if (before) {
    pressed.set(event.pointerId, event);
    gesture?.move(event, before);
  } else if (!gesture) {
    const press = pressAt(locate(event));
    stage.host.classList.toggle("can-drag", actionsFor(press).drag !== undefined);
    pointAt(press.row);
  }
}

/** @param {PointerEvent} event */
function end(event) {
  if (!pressed.delete(event.pointerId) || pressed.size > 0) return;
  if (event.type === "pointerup") gesture?.release?.();
  gesture = null;
  hold(null);
}

/** What a press does in the Playground, unless the user is choosing or predicting updates. */
export function editingHandlers() {
  const { handle } = currentLearner();
  return handle ? [editPoints, handle.drag] : [editPoints];
}

export function startPointer() {
  const { host } = stage;
  handlePresses(editingHandlers);
  host.onpointerdown = begin;
  host.onpointermove = move;
  host.onpointerup = end;
  host.onpointercancel = end;
  host.onpointerleave = ({ pointerType }) => pointerType === "mouse" && pointAt(null); // a tapped point stays chosen
  host.oncontextmenu = (event) => event.preventDefault();
  document.addEventListener("pointerdown", ({ target }) => {
    if (target !== host) lastTap = null;
  });
  // Only a touch event can keep the page from scrolling, once the finger is down.
  host.addEventListener("touchmove", (event) => gesture?.mayScroll || (event.cancelable && event.preventDefault()), {
    passive: false,
  });
  host.onwheel = (event) => {
    if (!event.ctrlKey) return; // a trackpad's pinch arrives as Ctrl with the wheel; the wheel alone scrolls the page
    event.preventDefault();
    zoom(Math.exp(Math.max(-30, Math.min(30, event.deltaY)) / 150), locate(event));
  };
}
