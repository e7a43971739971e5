/** Keys that work anywhere on the page, unless the focused control has a use for them. */
import { first, last, next, previous, togglePlay } from "../../app/playback.js";
import { redo, undo } from "../../app/undo.js";
import { byId } from "../../ui/dom.js";
import { dismiss } from "../../ui/notice.js";

/** @type {Record<string, () => void>} */
const PLAYBACK = { " ": togglePlay, ArrowLeft: previous, ArrowRight: next, Home: first, End: last };

/** @param {KeyboardEvent} event @param {Element} target @returns {(() => void) | undefined} */
function actionFor({ key, ctrlKey, metaKey, altKey, shiftKey }, target) {
  if (key === "Escape") dismiss();
  if (altKey || target.closest("dialog, textarea, input:not([type])")) return undefined;
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  const isTaken = target.matches(
    key === " " ? "button, summary, select, input:not([type=range])" : "select, [type=range], [type=radio]",
  );
  if (isTaken || !byId("play").offsetParent) return undefined;
  return PLAYBACK[key];
}

export function startShortcuts() {
  document.onkeydown = (event) => {
    const action = !event.defaultPrevented && actionFor(event, /** @type {Element} */ (event.target));
    if (!action) return;
    event.preventDefault();
    action();
  };
}
