/** How much of the run has been seen. What lies beyond stays hidden, so that it can be guessed. */
/** @import {Scene} from "./types.js" */
import { derived, listen } from "../ui/reactive.js";
import { settledStep } from "./playback.js";
import { currentRun, runLength } from "./selectors.js";
import { state } from "./store.js";

/** @type {WeakMap<Scene, number>} */
const seen = new WeakMap();

/** The last update of this scene's run that has been on screen. */
export const furthest = derived(() => Math.min(seen.get(state.scene) ?? 0, currentRun()?.updates ?? Infinity));

export const hasSeenEnd = derived(() => furthest() === runLength());

listen(() => {
  const shown = settledStep();
  if (shown > (seen.get(state.scene) ?? 0)) seen.set(state.scene, shown);
});
