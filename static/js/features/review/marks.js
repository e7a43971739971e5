/** On the main plot: a step that is not an ordinary update, and at the fault a right one beside it. */
/** @import {View} from "../../math/types.js" */
/** @import {Label, Marks, MarkSource} from "../../plot/traces.js" */
/** @import {ReviewedRun} from "./given-run.js" */
import { instant } from "../../app/instant.js";
import { beat } from "../../app/playback.js";
import { isPlanar, isProjected } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { arrowFrame, inPlane } from "../../learners/perceptron/arrow-marks.js";
import { boundary } from "../../learners/perceptron/boundary.js";
import { runMarks } from "../../learners/perceptron/run-marks.js";
import { between } from "../../math/lines.js";
import { same } from "../../math/memo.js";
import { arrow } from "../../math/shapes.js";
import { samplePositions } from "../../plot/positions.js";
import { markers, solid, stroke } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { rowOf } from "./given-run.js";

/** @typedef {NonNullable<ReturnType<typeof instant>["update"]>} Update */

/** @type {Marks} */
const NOTHING = { traces: [], notes: [] };

/** The colour of the writer's own step, where it breaks the rule. @param {ReviewedRun} run */
export const faultColour = ({ review }) => (review.verdict === "wrong" ? "blame" : "warning");

/**
 * The change from the old weights to `w`, on its way to the old w's tip.
 * @param {"theirs" | "right"} whose @param {number[]} w @param {string} colour
 * @param {Update} update @param {View} view @param {number} pixel
 * @returns {Marks}
 */
function stepArrow(whose, w, colour, { old, slide }, view, pixel) {
  if (!isPlanar(state.scene) || beat() === 0 || same(inPlane(w), inPlane(old.w))) return NOTHING;
  const { tail, tip } = arrowFrame(view);
  const [from, to] = [between(tail, tip(old.w), slide), tip(w.map((value, i) => value - (1 - slide) * old.w[i]))];
  // At the fault they are wide, so that they still show where another arrow lies on them.
  const width = colour === "ink" ? 2 : whose === "theirs" ? 7 : 4.5;
  return {
    traces: [solid(`${whose}-step`, arrow(from, to, 14 * pixel), colour, width)],
    labels: [{ from, to, colour, text: t(`check.label.${whose}`) }],
    notes: [],
  };
}

/** @param {string} uid @param {number | null} row @param {string} colour @returns {Marks} */
function namedSample(uid, row, colour) {
  if (row === null) return NOTHING;
  const at = samplePositions()[row];
  /** @type {Label} */
  const label = { from: at, to: at, colour, text: t("check.label.point", { row: row + 1 }) };
  return { traces: [markers(uid, [at], "square-open", colour, 24, 2.5)], labels: [label], notes: [] };
}

/** @param {ReviewedRun} run @param {Update} update @param {View} view @param {number} pixel @returns {Marks[]} */
function rightStep(run, update, view, pixel) {
  const { right } = run.review;
  if (!right) return [];
  const { old, fresh, swing } = update;
  // It swings as theirs does. A projection is made for their weights, and cannot show another boundary.
  const swung = old.w.map((value, i) => value + swing * (right.w[i] - value));
  const edge = swing > 0 && !isProjected(run.scene) ? boundary(run.scene, swung, view).edge : [];
  const differsInBias = isPlanar(run.scene) && same(inPlane(right.w), inPlane(fresh.w)) && !same(right.w, fresh.w);
  return [
    namedSample("right-sample", right.row === rowOf(run, state.step) ? null : right.row, "pocket"),
    stepArrow("right", right.w, "pocket", update, view, pixel),
    {
      traces: [stroke("right-boundary", edge, "pocket", 2.5)],
      notes: [edge.length > 0 && t("check.note.lines"), differsInBias && t("check.note.bias")],
    },
  ];
}

/** @param {ReviewedRun} run @param {View} view @param {number} pixel @returns {Marks} */
function irregularStep(run, view, pixel) {
  const [{ step }, { update }] = [state, instant()];
  if (!update || ["update", "start"].includes(run.review.kinds[step])) return NOTHING;
  const isFault = step === run.review.fault;
  const colour = isFault ? faultColour(run) : "ink";
  const groups = [
    namedSample("their-sample", rowOf(run, step), colour),
    stepArrow("theirs", update.fresh.w, colour, update, view, pixel),
    ...(isFault ? rightStep(run, update, view, pixel) : []),
  ];
  return {
    traces: groups.flatMap(({ traces }) => traces),
    labels: groups.flatMap(({ labels }) => labels ?? []),
    notes: groups.flatMap(({ notes }) => notes),
  };
}

/** @param {ReviewedRun} run @returns {MarkSource[]} */
export const reviewMarks = (run) => [runMarks, { marks: (view, pixel) => irregularStep(run, view, pixel) }];
