/** The one description of what is on screen. Links, files, reloads and slides all keep this, and show it in the same way. */
/** @import {Moment} from "./types.js" */
import { BEATS } from "./playback.js";
import { change, state, USUALLY_SHOWN } from "./store.js";

/** How far the player is, and what is open, where a moment does not say. docs/scenes.md describes each field. */
export const USUAL_DETAILS = {
  step: 0,
  /** @type {number | null} */ beat: null,
  /** @type {number | null} */ passed: null,
  mode: "watch",
  tab: "step",
  proof: "outline",
  history: "updates",
};

/** @typedef {Moment & Partial<typeof USUAL_DETAILS> & {show?: Record<string, boolean>}} FullMoment */

/** @param {typeof state} from */
export function momentOnScreen(from = state) {
  const { scene, view, show, run, goal, passed, mode, tab, proof, history } = from;
  const step = run?.scene === scene && !run.is_partial ? Math.min(from.step, run.updates) : from.step;
  const beat = goal < 1 ? BEATS.indexOf(goal) + 1 : null;
  return { scene, view, show, step, beat, passed, mode, tab, proof, history };
}

/** The value of `goal` at which the player rests in this moment. @param {FullMoment} moment */
export const goalOf = ({ step, beat }) => (step > 0 && beat ? BEATS[beat - 1] : 1);

/** Show the rest of a moment whose scene and view are in the store. @param {FullMoment} moment */
export function showDetails(moment) {
  const { step, passed, mode, tab, proof, history } = { ...USUAL_DETAILS, ...moment };
  const [goal, show] = [goalOf(moment), { ...USUALLY_SHOWN, ...moment.show }];
  change({ step, goal, progress: goal, mode, tab, proof, history, show });
  change({ passed }); // afterwards, since a change of step resets it
}
