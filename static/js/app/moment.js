/** A moment is everything on screen: the scene, the player's position and the open panels. Links, files, reloads and slides all save one. */
/** @import {Moment} from "./types.js" */
import { BEATS } from "./playback.js";
import { change, SHOWN_BY_DEFAULT, state } from "./store.js";

/** The player's position and the open panels, for a moment that leaves them out. docs/scenes.md describes each field. */
export const DEFAULT_DETAILS = {
  step: 0,
  /** @type {number | null} */ beat: null,
  /** @type {number | null} */ passed: null,
  mode: "watch",
  tab: "step",
  proof: "outline",
  history: "updates",
};

/** @typedef {Moment & Partial<typeof DEFAULT_DETAILS> & {show?: Record<string, boolean>}} FullMoment */

/** @param {typeof state} from */
export function momentOnScreen(from = state) {
  const { scene, view, show, run, goal, passed, mode, tab, proof, history } = from;
  const step = run?.scene === scene && !run.is_partial ? Math.min(from.step, run.updates) : from.step;
  const beat = goal < 1 ? BEATS.indexOf(goal) + 1 : null;
  return { scene, view, show, step, beat, passed, mode, tab, proof, history };
}

/** The `goal` that stops the player at this moment's beat. @param {FullMoment} moment */
export const goalOf = ({ step, beat }) => (step > 0 && beat ? BEATS[beat - 1] : 1);

/** Show the rest of a moment whose scene and view are in the store. @param {FullMoment} moment */
export function showDetails(moment) {
  const { step, passed, mode, tab, proof, history } = { ...DEFAULT_DETAILS, ...moment };
  const [goal, show] = [goalOf(moment), { ...SHOWN_BY_DEFAULT, ...moment.show }];
  change({ step, goal, progress: goal, mode, tab, proof, history, show });
  change({ passed }); // afterwards, since a change of step resets it
}
