/** A double click acts once, also where its first click changes what is under the pointer. */
import { make } from "./dom.js";

const DOUBLE_CLICK_MILLISECONDS = 500;

/** For a button that stays, or whose place a similar one takes. @param {HTMLElement} area */
export function ignoreSecondClicks(area) {
  /** @param {MouseEvent} event */
  function ignore(event) {
    if (event.detail < 2 || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  area.addEventListener("click", ignore, { capture: true });
}

/** For a button that uncovers the plot: covers the place of its click for a moment. @param {MouseEvent} click */
export function catchSecondClick({ detail, clientX, clientY }) {
  if (detail === 0) return; // a key
  const cover = make("div", { className: "click-cover" });
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_CLICK_MILLISECONDS);
}
