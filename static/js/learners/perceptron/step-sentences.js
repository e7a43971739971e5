/** Explains one update in three parts, with its actual numbers. */
/** @import {Run} from "../../app/types.js" */
/** @import {Part} from "../contract.js" */
import { isPocket } from "../../app/answers.js";
import { isAverage, repeatsRow } from "../../app/declarations.js";
import { showsAnswer } from "../../app/playback.js";
import { features, isPlanar } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { rateAt, rowsOf } from "../../app/visits.js";
import { same } from "../../math/memo.js";
import { exact, factor, tuple } from "../../math/numerals.js";
import { LEAST_SQUARES } from "../../math/typed-numbers.js";
import { degreesBetween, isZero } from "../../math/vectors.js";
import { mark, notation, rich, t, vector } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";
import { MOST_PIECES } from "./arrow-marks.js";
import { isWrong, needsCorrecting, rowsInBand, scoreOf, scoreText } from "./scores.js";
import { isVariant } from "./settings.js";

/** The key of the sentence that says where the first weights came from. @param {Run} run */
function kindOfStart({ scene, states }) {
  if (scene.carried) return state.lastEdit?.fromPocket ? "pocket" : "carried";
  if (scene.settings.start === LEAST_SQUARES) return LEAST_SQUARES;
  return isZero(states[0].w) ? scene.settings.zero : "given";
}

/** @param {Run} run @returns {Part} */
export function startPart(run) {
  const [{ scene }, { w, mistakes }, kind] = [run, run.states[0], kindOfStart(run)];
  return {
    title: t("step.start_title"),
    words: [
      scene.carried ? "" : rich("step.start.meaning"),
      rich(`step.start.${kind}`, { n: mistakes, count: scene.y.length }),
      run.rates ? rich("step.rate_function") : "",
    ],
    formula: [vector("w", 0), ` = ${tuple(w, scene.settings.x0)}`],
  };
}

/** @param {Run} run @param {number} step @returns {Part} */
function pickPart({ scene, states, schedule }, step) {
  const [old, { pick }] = states.slice(step - 1, step + 1);
  const { w } = old;
  const { x0, margin } = scene.settings;
  const [x, y] = [features(scene, pick), scene.y[pick]];
  const value = scoreOf(scene, old, pick);
  const fault = isZero(w.slice(1)) ? "no_line" : value === 0 ? "tie" : "side";
  const kind = isZero(w) ? "zero" : isWrong(scene, old, pick) ? fault : y > 0 ? "not_above" : "not_below";
  const words = [rich(`step.find.${kind}`, { row: pick + 1, label: mark(y), other: mark(-y), margin: exact(margin) })];
  if (schedule && isVariant(scene.settings))
    words.unshift(rich("step.find.pass", { n: Math.floor(schedule.moved_at[step - 1] / scene.y.length) + 1 }));
  const isStaying = repeatsRow(scene.settings) && old.pick === pick;
  const working = isPlanar(scene) ? ` = ${tuple(w, x0)}·${tuple(x, x0)}` : "";
  return {
    title: t(isStaying ? "step.stay_title" : margin > 0 ? "step.find_due_title" : "step.find_title"),
    words,
    formula: [vector("w", step - 1), "ᵀ", vector("x", pick + 1), `${working} ${scoreText(scene, old, pick)}`],
  };
}

/** A batch's first part. @param {Run} run @param {number} step @returns {Part} */
function batchPart(run, step) {
  const rows = rowsOf(run, step);
  const listed = [...rows.slice(0, MOST_PIECES).map((n) => n + 1), ...(rows.length > MOST_PIECES ? ["…"] : [])];
  const values = { pass: step, n: rows.length, rows: listed.join(", ") };
  const kind = run.scene.settings.margin > 0 ? "due" : "wrong";
  return { title: t("step.gather_title"), words: [rich(`step.gather.${kind}`, values)] };
}

/** Why a row is added or subtracted. @param {Run} run @param {number} step */
function whyAddOrSubtract({ scene, states }, step) {
  const [{ w: old }, { pick }] = states.slice(step - 1, step + 1);
  const { x0, margin, learn_bias } = scene.settings;
  const x = features(scene, pick);
  if (isZero(x)) return rich("step.correct.origin");
  if (!learn_bias && isZero(x.slice(1))) return rich("step.correct.origin_fixed");
  // With a bias or a transform, the angle on the plot no longer tells right from wrong. The score does.
  const hasAngle = x0 === 0 && isPlanar(scene) && !isZero(old);
  const kind = `${scene.y[pick] > 0 ? "add" : "subtract"}_${margin > 0 ? "margin" : hasAngle ? "angle" : "score"}`;
  return rich(`step.correct.${kind}`, { angle: degreesBetween(old, x), margin: exact(margin) });
}

/** What the update adds to the old w, as part of a formula. @param {Run} run @param {number} step */
function added(run, step) {
  const [{ scene, states }, rows] = [run, rowsOf(run, step)];
  const [{ x0, learn_bias }, rate] = [scene.settings, rateAt(run, step)];
  const times = rate === 1 ? "" : `${factor(rate)} `;
  // A fixed bias takes no part, so the step is not a multiple of x.
  if (!learn_bias)
    return ` + ${tuple(
      states[step].w.map((value, i) => value - states[step - 1].w[i]),
      x0,
    )}`;
  if (rows.length > MOST_PIECES) return ` + ${times}Σ y*x*`;
  return rows.map((n) => ` ${scene.y[n] > 0 ? "+" : "−"} ${times}*x*_(${n + 1})`).join("");
}

/** @param {Run} run @param {number} step @returns {Part} */
function updatePart(run, step) {
  const [{ w: old }, { w }] = run.states.slice(step - 1, step + 1);
  const { x0, learn_bias } = run.scene.settings;
  const cancels = run.batches !== null && same(old, w);
  const words = [run.batches ? rich("step.correct.together") : whyAddOrSubtract(run, step)];
  if (run.rates) words.push(rich("step.own_rate", { rate: exact(rateAt(run, step)) }));
  const bias = { from: exact(old[0]), to: exact(w[0]) };
  if (cancels) words.push(rich("step.correct.cancels"));
  else if (x0 !== 0)
    words.push(rich(`step.correct.${!learn_bias ? "bias_fixed" : old[0] === w[0] ? "bias_same" : "bias"}`, bias));
  const result = make("span", { className: "new" }, tuple(w, x0));
  return {
    title: t(run.batches ? "step.sum_title" : "step.correct_title"),
    words,
    formula: [vector("w", step), " = ", vector("w", step - 1), notation(added(run, step)), " = ", result],
  };
}

/** How many rows the new w has yet to get right, and past any margin. @param {Run} run @param {number} step */
function mistakeCount({ scene, states }, step) {
  const { w, mistakes } = states[step];
  const { settings } = scene;
  const inside = rowsInBand(scene, states[step]).length;
  const values = {
    n: mistakes,
    count: scene.y.length,
    before: states[step - 1].mistakes,
    margin: exact(settings.margin),
  };
  const done = settings.margin > 0 ? "cleared" : isAverage(settings) ? "settled" : "none";
  const left = isZero(w) ? "zero" : showsAnswer() ? "unringed" : mistakes === 0 ? "none_yet" : "some";
  return [
    rich(`step.count.${mistakes + inside === 0 ? done : left}`, values),
    ...(inside > 0 ? [rich("step.count.inside", { ...values, n: inside })] : []),
  ];
}

/** @param {Run} run @param {number} step @returns {Part} */
function resultPart(run, step) {
  const { scene, states } = run;
  const { w, pick } = states[step];
  const words = mistakeCount(run, step);
  const isStill = !run.batches && needsCorrecting(scene, states[step], pick);
  const hasMoved = !isZero(w) && !same(w, states[step - 1].w);
  if (isStill && repeatsRow(scene.settings) && step < run.updates)
    words.push(rich("step.count.stay", { row: pick + 1 }));
  else if (isStill && !isPocket(run) && !showsAnswer() && hasMoved && isWrong(scene, states[step], pick))
    words.push(rich("step.count.still", { row: pick + 1 }));
  return { title: t("step.count_title"), words };
}

/** @param {Run} run @param {number} step @returns {Part[]} */
export const explainStep = (run, step) =>
  step === 0
    ? [startPart(run)]
    : [run.batches ? batchPart : pickPart, updatePart, resultPart].map((part) => part(run, step));
