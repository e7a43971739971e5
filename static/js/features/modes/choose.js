/** "You choose": a press on a point that needs correcting corrects that one next. */
/** @import {Run} from "../../app/types.js" */
/** @import {Weights} from "../../math/scores.js" */
/** @import {Handler} from "../../plot/press-types.js" */
import { BEATS, modelOnScreen } from "../../app/playback.js";
import { isRunImminent } from "../../app/rendering.js";
import { currentMode, currentRun } from "../../app/selectors.js";
import { change, state } from "../../app/store.js";
import { undoPoint } from "../../app/undo.js";
import { needsCorrecting, rowsInBand, scoreOf, workedScore } from "../../learners/perceptron/scores.js";
import { exact } from "../../math/numerals.js";
import { isZero } from "../../math/vectors.js";
import { mark, rich } from "../../ui/catalogue.js";
import { fill, make } from "../../ui/dom.js";
import { observable, render } from "../../ui/reactive.js";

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
  change({ ...undoPoint(), scene: { ...scene, settings }, step, progress: BEATS[0], goal: 1, playing: false });
  return true;
}

/** The last press that did not lead to a correction. It is explained for as long as its weights stay on screen. */
const [local, changeLocal] = observable({ miss: /** @type {{row: number | null, weights: Weights} | null} */ (null) });

export const card = make("div", { className: "act", role: "status" });

export const begin = () => changeLocal({ miss: null });

/** @type {Handler} */
export const presses = ({ row }) => ({
  tap: () => changeLocal({ miss: row !== null && choose(row) ? null : { row, weights: modelOnScreen() } }),
});

/** @param {Run} run @param {Weights} weights @param {number} row */
function whyRight({ scene }, weights, row) {
  const score = scoreOf(scene, weights, row);
  const sum = workedScore(scene, weights, row);
  const { margin } = scene.settings;
  const kind = margin > 0 ? "margin" : score === 0 ? "tie" : score > 0 ? "positive" : "negative";
  return rich(`choose.right.${kind}`, { row: row + 1, label: mark(scene.y[row]), sum, margin: exact(margin) });
}

/** @param {Run} run */
function words(run) {
  const weights = modelOnScreen();
  const miss = local.miss?.weights === weights ? local.miss : null;
  if (miss && miss.row !== null) return [whyRight(run, weights, miss.row)];
  const { t, mistakes } = run.states.find((one) => one === weights) ?? run.states[0];
  const inside = rowsInBand(run.scene, weights).length;
  const { margin, zero } = run.scene.settings;
  if (mistakes + inside === 0) return [rich(t === 0 ? "choose.none" : "choose.done", { n: t })];
  const marks = inside === 0 ? "ringed" : mistakes === 0 ? "inside" : "either";
  const task = isZero(weights.w) ? `zero.${margin > 0 ? "margin" : zero}` : marks;
  return [rich(`choose.${task}`), miss && rich("choose.missed")];
}

function draw() {
  const run = currentRun();
  if (currentMode() !== "choose" || isRunImminent()) return;
  const said = !run ? [] : state.playing ? [rich("choose.playing")] : words(run);
  fill(card, ...said.map((sentence) => sentence && make("p", {}, sentence)));
}

export const start = () => render(draw);
