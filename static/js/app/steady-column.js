/** Chips, notes and forms come and go in the tools column. A press there must still do just what it was aimed at. */

import { byId } from "../ui/dom.js";
import { guardDoubleClicks } from "../ui/double-click.js";
import { slice, view } from "./store.js";

const [column, changeColumn] = slice({ isPressed: false });

/**
 * As `view`, for what moves controls. It waits out a press, since leaving a field changes a setting in mid-click.
 * @param {() => unknown[]} inputs @param {() => void} draw
 */
export function steadyView(inputs, draw) {
  let latest = inputs();
  view(() => {
    if (!column.isPressed) latest = inputs();
    return latest;
  }, draw);
}

export function steadyColumn() {
  const tools = byId("tools");
  guardDoubleClicks(tools, "button:not([data-repeats]), summary");
  // A list that drops down keeps the release for itself.
  tools.onpointerdown = ({ target }) => changeColumn({ isPressed: !(target instanceof HTMLSelectElement) });
  for (const type of ["pointerup", "pointercancel", "keydown"])
    addEventListener(type, () => column.isPressed && changeColumn({ isPressed: false }));
}
