/** The learner chooses which mistake is corrected next. */
import { recorded } from "../../app/edits.js";
import { BEATS, modelOnScreen } from "../../app/playback.js";
import { currentRun } from "../../app/selectors.js";
import { change } from "../../app/store.js";
import { needsCorrecting } from "../../learners/perceptron/scores.js";

/**
 * Keep the updates that led to the weights on screen, and correct this row next. Undo takes it back.
 * @param {number} row @returns {boolean} False, and nothing happens, if the row needs no correcting or the run has yet to arrive.
 */
export function choose(row) {
  const [run, weights] = [currentRun(), modelOnScreen()];
  if (!run || !needsCorrecting(run.scene, weights, row)) return false;
  const { scene, states } = run;
  const step = /** @type {unknown[]} */ (states).indexOf(weights) + 1;
  const first_picks = [...states.slice(1, step).map(({ pick }) => pick), row];
  const settings = { ...scene.settings, first_picks, ...(step > run.limit && { max_updates: step }) };
  // The mistake has been found, so the first beat is over. The clock waits for the run.
  change({ ...recorded(), scene: { ...scene, settings }, step, progress: BEATS[0], goal: 1, playing: false });
  return true;
}
