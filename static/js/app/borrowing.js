/** The lesson, the exercises, slides and a review borrow the page's store and plot. Meanwhile the user's own work is set aside here. */
/** @import {FullMoment} from "./moment.js" */
/** @import {Run} from "./types.js" */
import { momentOnScreen, showDetails } from "./moment.js";
import { AT_START } from "./playback.js";
import { CLEARED_WITH_SCENE, change, state } from "./store.js";

/** @type {Partial<typeof state> | null} */
let setAside = null;

const FRESH_START = { ...AT_START, ...CLEARED_WITH_SCENE, past: [], future: [] };

export const isBorrowed = () => setAside !== null;

/** The state with the user's own work in it, even while the store is borrowed. @returns {typeof state} */
export const userState = () => ({ ...state, ...setAside });

/**
 * Set the user's work aside and show another moment, with an empty Undo history.
 * @param {FullMoment} moment @param {Run | null} itsRun Needed only if the moment's scene would not make it.
 */
export function showBorrowed(moment, itsRun = state.run) {
  const { run, goal, past, future, tool, speed, page } = state;
  const { beat, ...onScreen } = momentOnScreen();
  setAside ??= { ...onScreen, run, goal, progress: goal, past, future, tool, speed, page };
  change({ ...FRESH_START, scene: moment.scene, run: itsRun, view: moment.view, step: moment.step, speed: 1 });
  showDetails(moment);
}

/** Bring back the user's own work, and the page that it was on. */
export function restoreUserState() {
  if (!setAside) return;
  const kept = setAside;
  setAside = null;
  change({ ...FRESH_START, ...kept });
  change({ passed: kept.passed }); // afterwards, since a change of step resets it
}
