/** Keeps words and charts in time with the plot: never ahead of it, and never long behind. */
import { derived, render } from "../ui/reactive.js";
import { isBlurred } from "./playback.js";
import { openTab, waiting } from "./selectors.js";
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
  render(drawNow, () => isBlurred() && period() === drawnIn);
}

/** True for a moment after an edit, when the new run is expected so soon that showing its absence would only flicker. */
export const isRunImminent = derived(() => waiting() && !isSlow());

/** `renderLegibly`, for what describes the run. It keeps what it shows until an imminent run arrives. @param {() => unknown} draw */
export const renderRun = (draw) => renderLegibly(() => isRunImminent() || draw());

/** `renderRun`, only while this tab is open. @param {string} tab @param {() => unknown} draw */
export const renderTab = (tab, draw) => renderRun(() => openTab() === tab && draw());
