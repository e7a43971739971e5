/** "You choose": a press on a point that needs correcting corrects that one next. */
/** @import {Run} from "../../app/types.js" */
/** @import {Weights} from "../../math/scores.js" */
/** @import {Handler} from "../../plot/press-types.js" */
import { currentMode } from "../../app/mode.js";
import { isRunImminent } from "../../app/pacing.js";
import { modelOnScreen } from "../../app/playback.js";
import { currentRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { rowsInBand, scoreOf, workedScore } from "../../learners/perceptron/scores.js";
import { exact } from "../../math/numerals.js";
import { isZero } from "../../math/vectors.js";
import { mark, rich } from "../../ui/catalogue.js";
import { fill, make } from "../../ui/dom.js";
import { observable, render } from "../../ui/reactive.js";
import { choose } from "./choosing.js";

/** The last press that corrected nothing. It is explained for as long as its weights stay on screen. */
const [own, changeOwn] = observable({ miss: /** @type {{row: number | null, weights: Weights} | null} */ (null) });

export const card = make("div", { className: "act", role: "status" });

export const begin = () => changeOwn({ miss: null });

/** @type {Handler} */
export const presses = ({ row }) => ({
  tap: () => changeOwn({ miss: row !== null && choose(row) ? null : { row, weights: modelOnScreen() } }),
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
  const miss = own.miss?.weights === weights ? own.miss : null;
  if (miss && miss.row !== null) return [whyRight(run, weights, miss.row)];
  const { t, mistakes } = run.states.find((one) => one === weights) ?? run.states[0];
  const inside = rowsInBand(run.scene, weights).length;
  const { margin, zero } = run.scene.settings;
  if (mistakes + inside === 0) return [rich(t === 0 ? "choose.none" : "choose.done", { n: t })];
  const marks = inside === 0 ? "ringed" : mistakes === 0 ? "inside" : "either";
  const task = isZero(weights.w) ? `zero.${margin > 0 ? "margin" : zero}` : marks;
  return [rich(`choose.${task}`), miss && rich("choose.missed")];
}

render(() => {
  const run = currentRun();
  if (currentMode() !== "choose" || isRunImminent()) return;
  const said = !run ? [] : state.playing ? [rich("choose.playing")] : words(run);
  fill(card, ...said.map((sentence) => sentence && make("p", {}, sentence)));
});
