/** What Undo remembers. The caller gives the step, which only playback.js can tell. */
/** @import {Moment} from "./types.js" */
import { LEFT_BEHIND, state } from "./store.js";

const UNDO_DEPTH = 200;

/** @param {number} step @returns {Moment} */
export const momentAt = (step) => ({ scene: state.scene, step, view: state.view, loaded: state.loaded });

/** What every undoable action changes. @param {number} step */
export const recordedAt = (step) => ({
  past: [...state.past.slice(1 - UNDO_DEPTH), momentAt(step)],
  future: [],
  ...LEFT_BEHIND,
});
