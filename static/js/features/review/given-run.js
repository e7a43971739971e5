/** Someone else's run, made ready for the player. Its sentences keep the writer's own numbers and their order. */
/** @import {Run, Scene} from "../../app/types.js" */
/** @import {Part} from "../../learners/contract.js" */
import { readRun } from "../../app/learner.js";
import { inPlane } from "../../learners/perceptron/arrow-marks.js";
import { exact, tuple } from "../../math/numerals.js";
import { mark, rich, t } from "../../ui/catalogue.js";

/**
 * @typedef {object} Review What service/reviews.py says of a run. A step counts from the first state that is played.
 * @property {"right" | "wrong" | "unsure"} verdict
 * @property {string[]} sentences
 * @property {number} first How many updates come before those that are played.
 * @property {number} updates How many there are in all.
 * @property {number} opens_at The step to show first.
 * @property {number | null} fault The first step that breaks the rule.
 * @property {{row: number, w: number[], written: number[]} | null} right A right update in its place.
 * @property {Kind[]} kinds How each state came about.
 * @property {number[][]} written Each state, as its writer gave it.
 * @property {0 | -1 | null} bias_at
 * @property {boolean} swapped
 * @property {number | null} [line] The line of code that made the faulty update.
 * @property {string} [source] Its text.
 *
 * @typedef {"start" | "update" | "half" | "batch" | "row" | "other"} Kind
 * @typedef {Run & {review: Review}} ReviewedRun
 */

/** Every number is shown, also a bias that is always 0. @param {number[]} written */
export const asWritten = (written) => tuple(written, 1);

/** The row that a step used, if any one row explains it. @param {ReviewedRun} run @param {number} step */
export const rowOf = ({ review, states }, step) =>
  ["update", "half", "row"].includes(review.kinds[step]) ? states[step].pick : null;

/** @param {ReviewedRun} run @param {number} step */
function whatHappened(run, step) {
  const { review, scene } = run;
  const [kind, row] = [review.kinds[step], rowOf(run, step)];
  if (step === 0) return rich(review.first ? "check.did.earlier" : "check.did.begin", { n: review.first });
  if (row === null) return rich(`check.did.${kind}`);
  const label = scene.y[row];
  const values = { row: row + 1, label: mark(label), rate: exact(scene.settings.rate) };
  return rich(`check.did.${kind}.${label > 0 ? "add" : "subtract"}`, values);
}

/** @param {ReviewedRun} run @param {number} step @returns {Part} */
function explain(run, step) {
  const { review, scene, states } = run;
  const { first, fault, written } = review;
  const beginsARun = review.kinds[step] === "start";
  const standing = fault === null || step < fault ? null : step === fault ? review.verdict : "later";
  return {
    title: first + step === 0 ? t("step.start_title") : t("check.update", { n: first + step }),
    words: [
      whatHappened(run, step),
      standing ? rich(`check.standing.${standing}`, { n: first + (fault ?? 0) }) : "",
      rich("check.mistakes", { n: states[step].mistakes, count: scene.y.length }),
    ],
    formula: [
      written
        .slice(beginsARun ? step : step - 1, step + 1)
        .map(asWritten)
        .join(" → "),
    ],
  };
}

/** @param {Scene} scene @param {any} reply @param {Review} review @returns {Promise<ReviewedRun>} */
export async function readReviewedRun(scene, reply, review) {
  const read = await readRun(scene, reply);
  const { first, fault, right, kinds } = review;
  // Weights often grow wild after a fault, so until then the arrows have a scale of their own.
  const laterTips = read.states.map(({ w }) => inPlane(w));
  const earlyTips = [...laterTips.slice(0, (fault ?? Infinity) + 1), ...(right ? [inPlane(right.w)] : [])];
  /** @type {ReviewedRun} */
  const run = {
    ...read,
    review,
    // Only a right update is drawn as y·x. marks.js draws the others as they are.
    batches: read.states.slice(1).map(({ t, pick }) => (kinds[t] === "update" ? [pick] : [])),
    given: {
      first,
      explain: (step) => [explain(run, step)],
      tips: (step) => (step <= (fault ?? Infinity) ? earlyTips : laterTips),
    },
  };
  return run;
}
