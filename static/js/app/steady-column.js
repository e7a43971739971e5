/** Chips, notes and forms come and go in the tools column. A press there must still do just what it was aimed at. */
import { byId } from "../ui/dom.js";
import { guardDoubleClicks } from "../ui/double-click.js";
import { render, requestFrame } from "../ui/reactive.js";

let isPressed = false;

/** `render`, for what moves controls. It waits out a press, since leaving a field changes a setting in mid-click. @param {() => void} draw */
export const renderBetweenPresses = (draw) => render(draw, () => isPressed);

/** @param {boolean} value */
function setPressed(value) {
  isPressed = value;
  requestFrame();
}

export function steadyColumn() {
  const tools = byId("tools");
  guardDoubleClicks(tools, "button:not([data-repeats]), summary");
  // A list that drops down keeps the release for itself.
  tools.onpointerdown = ({ target }) => setPressed(!(target instanceof HTMLSelectElement));
  for (const type of ["pointerup", "pointercancel", "keydown"]) addEventListener(type, () => setPressed(false));
}
