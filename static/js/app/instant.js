/** The weights between two states of the run, as the animation passes from one to the next. */
import { remember } from "../math/memo.js";
import { derived } from "../ui/reactive.js";
import { BEATS, isTooFastForBeats, isTooFastToFollow, modelOnScreen, reducedMotion, showsAnswer } from "./playback.js";
import { isProjected } from "./scene.js";
import { currentRun } from "./selectors.js";
import { state } from "./store.js";
import { rowsOf } from "./visits.js";
import { visitWithoutUpdate } from "./walk.js";

/** How far through beat 1 (the slide) or 2 (the swing) we are, eased. @param {1 | 2} which */
function shareOfBeat(which) {
  if (isTooFastForBeats()) return 1;
  const share = Math.max(0, Math.min(1, (state.progress - BEATS[which - 1]) / (BEATS[which] - BEATS[which - 1])));
  return reducedMotion.matches ? Math.floor(share) : share * share * (3 - 2 * share);
}

const [slideShare, swingShare] = [derived(() => shareOfBeat(1)), derived(() => shareOfBeat(2))];

const interpolated = remember(
  (/** @type {number[]} */ old, /** @type {number[]} */ fresh, /** @type {number} */ share) => ({
    w: old.map((value, i) => value + share * (fresh[i] - value)),
  }),
);

/** The weights that are `drawn`, those that the rings stand for, and the update under way if there is one to show. */
export function instant() {
  const run = currentRun();
  const settled = modelOnScreen();
  if (!run || state.step === 0 || isTooFastToFollow() || showsAnswer() || visitWithoutUpdate() !== null)
    return { drawn: settled, ringed: settled, update: null };
  const [old, fresh] = run.states.slice(state.step - 1, state.step + 1);
  // w itself is interpolated, and the line derived from it, so the two stay perpendicular.
  const swing = swingShare();
  const drawn = swing === 0 ? old : swing === 1 ? fresh : interpolated(old.w, fresh.w, swing);
  const update = {
    old,
    fresh,
    pick: fresh.pick,
    rows: rowsOf(run, state.step),
    swing,
    slide: slideShare(),
  };
  // Projected samples cross the line during the swing, and their rings must go as they do.
  return { drawn, ringed: isProjected(state.scene) ? drawn : settled, update };
}
