/** Keeps words and charts in time with the plot: never ahead of it, and never long behind. */
import { isBlurred, legibleStep } from "./playback.js";
import { waiting } from "./selectors.js";
import { isSlow } from "./sync.js";

/** A view's input that follows the run. In a blur it changes a few times a second. @param {number} step */
export const legible = (step) => (isBlurred() ? legibleStep() : step);

/** For a moment after an edit, panels keep what they show rather than flicker. */
export const lingers = () => waiting() && !isSlow();
