/** A click can move or replace controls, and the second half of a double click must not hit what has taken their place. */

const CONTROLS = "button, input, select, summary, label, tr, .chart, .square";

/** After a click in `root`, further quick clicks reach only the same control, and not even that if its class is "once". @param {Element} root */
export function guardDoubleClicks(root) {
  /** @type {Element | null} */
  let first = null;
  /** @param {MouseEvent} event */
  function guard(event) {
    const target = /** @type {Element} */ (event.target);
    const control = target.closest(CONTROLS) ?? target;
    if (event.detail <= 1) first = root.contains(control) ? control : null;
    else if (first && (control !== first || first.matches(".once"))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  document.addEventListener("mousedown", guard, true);
  document.addEventListener("click", guard, true);
}
