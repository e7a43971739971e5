/** Chips, notes and forms come and go in the tools column. A press there must still do just what it was aimed at. */
import { slice, view } from "../model/store.js";
import { byId } from "../ui/dom.js";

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

/** @type {Element | null} What the first click of a double click was on. */
let aimedAt = null;

/** The later clicks count only on the same control, and on a button only if it has `data-repeats`. @param {MouseEvent} event */
function guard(event) {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest("button, label, summary") ?? target;
  if (event.detail === 1) aimedAt = control;
  if (event.detail < 2 || (control === aimedAt && !control.matches("button:not([data-repeats]), summary"))) return;
  event.preventDefault();
  event.stopPropagation();
}

export function steadyColumn() {
  const tools = byId("tools");
  tools.addEventListener("mousedown", guard, true);
  tools.addEventListener("click", guard, true);
  // A list that drops down keeps the release for itself.
  tools.onpointerdown = ({ target }) => changeColumn({ isPressed: !(target instanceof HTMLSelectElement) });
  for (const type of ["pointerup", "pointercancel", "keydown"])
    addEventListener(type, () => column.isPressed && changeColumn({ isPressed: false }));
}
