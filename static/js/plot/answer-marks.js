/** The answer so far, where it is not the working w: the pocket's boundary, or the average's. */
/** @import {View} from "../math/types.js" */
/** @import {Run} from "../app/types.js" */
/** @import {Marks} from "./traces.js" */

import { averageAt } from "../app/averages.js";
import { isAverage } from "../app/declarations.js";
import { instant } from "../app/instant.js";
import { beat, settledStep, showsAnswer } from "../app/playback.js";
import { improved, isPocket, isProjected } from "../app/scene.js";
import { currentRun } from "../app/selectors.js";
import { state } from "../app/store.js";
import { passedOver } from "../app/walk.js";
import { same } from "../math/memo.js";
import { t } from "../ui/catalogue.js";
import { boundary } from "./positions.js";
import { stroke } from "./traces.js";

/** A projection has room for one boundary only. @param {number[]} w @param {View} view */
const edgeOf = (w, view) => (isProjected(state.scene) ? [] : boundary(state.scene, w, view).edge);

/** At the end the working boundary is dashed, unless the answer's covers it. @param {Run} run @param {View} view */
function workingNote({ states, updates, answer }, view) {
  const { w } = states[updates];
  const isDashed = showsAnswer() && state.show.previous && !same(w, answer) && edgeOf(w, view).length > 0;
  return isDashed && t("plot.working");
}

/** @param {Run} run @param {View} view @returns {Marks} */
function pocket(run, view) {
  const { w, mistakes } = run.states[run.states[settledStep()].pocket_t];
  const edge = edgeOf(w, view);
  const isNew = !showsAnswer() && beat() === 3 && passedOver() === null && improved(run, state.step);
  const kind = isNew ? "pocketed" : `${showsAnswer() ? "answer" : "pocket"}${edge.length > 0 ? "" : "_unseen"}`;
  const isPurple = !showsAnswer() && !isNew && boundary(run.scene, instant().drawn.w, view).edge.length > 0;
  return {
    traces: [stroke("pocket", edge, "pocket-glow", 8)],
    notes:
      state.step > 0 ? [isPurple && t("plot.purple"), t(`plot.${kind}`, { n: mistakes }), workingNote(run, view)] : [],
  };
}

/** @param {Run} run @param {View} view @returns {Marks} */
function average(run, view) {
  const edge = edgeOf(showsAnswer() ? run.answer : averageAt(run, settledStep(), passedOver()), view);
  const kind = `${showsAnswer() ? "answer" : "so_far"}${edge.length > 0 ? "" : "_unseen"}`;
  const isShown = settledStep() > 0;
  return {
    traces: [stroke("average", isShown ? edge : [], "pocket-glow", 5)],
    notes: isShown ? [t(`plot.average.${kind}`, { n: run.answer_mistakes }), workingNote(run, view)] : [],
  };
}

/** @param {View} view @returns {Marks} */
export function answerMarks(view) {
  const run = currentRun();
  if (run && isAverage(run.scene.settings)) return average(run, view);
  return run && isPocket(run) ? pocket(run, view) : { traces: [stroke("pocket", [], "pocket-glow", 8)], notes: [] };
}
