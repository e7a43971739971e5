/** Variants of `render` that choose when to draw, so that text stays readable and controls stay under the pointer. */
import { byId } from "../ui/dom.js";
import { guardDoubleClicks } from "../ui/double-click.js";
import { derived, render, requestFrame } from "../ui/reactive.js";
import { isTooFastToFollow } from "./playback.js";
import { isAwaitingRun, openTab } from "./selectors.js";
import { isSlow } from "./sync.js";

const LEGIBLE_MILLISECONDS = 250;

/** `render`, for text and charts. While the run plays too fast to follow, it draws a few times a second. @param {() => unknown} draw */
export function renderLegibly(draw) {
  const period = () => Math.floor(performance.now() / LEGIBLE_MILLISECONDS);
  let drawnIn = -1;
  function drawNow() {
    drawnIn = period();
    draw();
  }
  render(drawNow, () => isTooFastToFollow() && period() === drawnIn);
}

/** True for a moment after an edit, when the new run is expected so soon that showing its absence would only flicker. */
export const isRunImminent = derived(() => isAwaitingRun() && !isSlow());

/** `renderLegibly`, for what describes the run. It keeps what it shows until an imminent run arrives. @param {() => unknown} draw */
export const renderRun = (draw) => renderLegibly(() => isRunImminent() || draw());

/** `renderRun`, only while this tab is open. @param {string} tab @param {() => unknown} draw */
export const renderTab = (tab, draw) => renderRun(() => openTab() === tab && draw());

let isPressed = false;

/** `render`, for what moves controls. It waits out a press, since leaving a field changes a setting in mid-click. @param {() => void} draw */
export const renderBetweenPresses = (draw) => render(draw, () => isPressed);

/** @param {boolean} value */
function setPressed(value) {
  isPressed = value;
  requestFrame();
}

/** Chips, notes and forms come and go in the tools column. A press there must still do just what it was aimed at. */
export function startPressGuard() {
  const tools = byId("tools");
  guardDoubleClicks(tools, "button:not([data-repeats]), summary");
  // A list that drops down keeps the release for itself.
  tools.onpointerdown = ({ target }) => setPressed(!(target instanceof HTMLSelectElement));
  for (const type of ["pointerup", "pointercancel", "keydown"]) addEventListener(type, () => setPressed(false));
}
