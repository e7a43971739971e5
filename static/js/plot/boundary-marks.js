/** The marks that every learner has: tinted regions, the samples of this update, and the boundaries of its models. */
/** @import {Scene} from "../app/types.js" */
/** @import {Model} from "../learners/contract.js" */
/** @import {View} from "../math/types.js" */
/** @import {Marks} from "./traces.js" */
import { answerKind, improved, isPocket } from "../app/answers.js";
import { instant } from "../app/instant.js";
import { currentLearner, keyForLearner, learnerOf } from "../app/learner.js";
import { answerOnScreen, beat, modelOnScreen, settledStep, showsAnswer } from "../app/playback.js";
import { isProjected } from "../app/scene.js";
import { currentRun } from "../app/selectors.js";
import { state } from "../app/store.js";
import { visitWithoutUpdate } from "../app/walk.js";
import { remember, same } from "../math/memo.js";
import { t } from "../ui/catalogue.js";
import { styleAt } from "../ui/classes.js";
import { samplePositions } from "./positions.js";
import { markers, region, sampleSize, stroke } from "./traces.js";

/** @type {Record<string, number>} The width of the glow along the boundary of the answer so far, in pixels. */
const GLOW_WIDTH = { pocket: 8, average: 5 };

/** @param {Model} model @param {View} view */
const regionsOf = (model, view) => currentLearner().regions(state.scene, model, view);

// The tints and the boundary need the same regions in each frame, and those may be slow to find.
const rememberedRegions = remember((/** @type {Scene} */ scene, /** @type {Model} */ model, /** @type {View} */ view) =>
  learnerOf(scene).regions(scene, model, view),
);

/** @param {View} view */
export const drawnRegions = (view) => rememberedRegions(state.scene, instant().drawn, view);

/** A projection is made for the model that is drawn, so it cannot show the boundary of any other. @param {Model} model @param {View} view */
const otherBoundary = (model, view) => (isProjected(state.scene) ? [] : regionsOf(model, view).edge);

/** @param {View} view */
export const tints = (view) =>
  drawnRegions(view).areas.map((area, position) => {
    const { colour } = styleAt(position);
    return region(colour, area, `${colour}-tint`);
  });

/** The dashed boundary is the one before this update or, once the answer is shown, the last working one. @param {View} view @returns {Marks} */
function previousBoundary(view) {
  const run = currentRun();
  const last = run && showsAnswer() ? run.states[run.updates] : null;
  const model = last ?? instant().update?.old;
  const edge = model && state.show.previous ? otherBoundary(model, view) : [];
  const differsFromAnswer = last !== null && !same(last.w, modelOnScreen().w);
  return {
    traces: [stroke("previous", edge, "muted", 1.5, "dash")],
    notes: [differsFromAnswer && edge.length > 0 && t("plot.working")],
  };
}

/** The boundary of the pocket's model or of the average. @param {View} view @returns {Marks} */
function answerBoundary(view) {
  const run = currentRun();
  const [kind, answer] = [run && answerKind(run.scene.settings), run && answerOnScreen(run)];
  const isEmptyAverage = kind === "average" && settledStep() === 0;
  if (!run || !kind || !answer || isEmptyAverage)
    return { traces: [stroke("pocket", [], "pocket-glow", 0)], notes: [] };
  const edge = otherBoundary(answer, view);
  const isNew = !showsAnswer() && beat() === 3 && visitWithoutUpdate() === null && improved(run, state.step);
  const moment = isNew ? "new" : `${showsAnswer() ? "answer" : "so_far"}${edge.length > 0 ? "" : "_unseen"}`;
  const namesWorkingLine = isPocket(run) && !showsAnswer() && !isNew && drawnRegions(view).edge.length > 0;
  const keys = [...(namesWorkingLine ? ["plot.purple"] : []), `plot.${kind}.${moment}`];
  const notes = keys.map((key) => t(keyForLearner(run.scene, key), { n: answer.mistakes ?? 0 }));
  return { traces: [stroke(kind, edge, "pocket-glow", GLOW_WIDTH[kind])], notes: state.step > 0 ? notes : [] };
}

/** A glow around each sample that this update uses. */
function litSamples() {
  const at = samplePositions();
  const lit = instant().update?.rows.map((n) => at[n]) ?? [];
  const size = sampleSize(lit.length > 1 ? at.length : 1);
  return markers("lit", lit, "circle-open", "glow", 2 * size - 1, 0.7 * size);
}

/** All of them but the tints, which go under whatever else the learner draws. @param {View} view @returns {Marks} */
export function boundaryMarks(view) {
  const [previous, answer] = [previousBoundary(view), answerBoundary(view)];
  const current = stroke("boundary", drawnRegions(view).edge, showsAnswer() ? "pocket" : "accent", 2.5);
  return {
    traces: [litSamples(), ...previous.traces, ...answer.traces, current],
    notes: [...answer.notes, ...previous.notes],
  };
}
