/** A click can move or replace controls, and the second half of a double click must not hit what has taken their place. */
import { make } from "./dom.js";

const DOUBLE_CLICK_MILLISECONDS = 500;
const CONTROLS = "button, input, select, summary, label, tr, .chart, .square";

/** After a click in `root`, further quick clicks reach only the same control, and not even that if it matches `once`. @param {Element} root */
export function guardDoubleClicks(root, once = ".once") {
  /** @type {Element | null} */
  let first = null;
  /** @param {MouseEvent} event */
  function guard(event) {
    const target = /** @type {Element} */ (event.target);
    const control = target.closest(CONTROLS) ?? target;
    if (event.detail <= 1) first = root.contains(control) ? control : null;
    else if (first && (control !== first || first.matches(once))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  document.addEventListener("mousedown", guard, true);
  document.addEventListener("click", guard, true);
}

/** For a button that uncovers the plot: covers the place of its click for a moment. @param {MouseEvent} click */
export function catchSecondClick({ detail, clientX, clientY }) {
  if (detail === 0) return; // a key
  const cover = make("div", { className: "click-cover" });
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_CLICK_MILLISECONDS);
}
