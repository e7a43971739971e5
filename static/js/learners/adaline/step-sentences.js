/** Explains one of Adaline's updates in three parts, with its actual numbers. */
/** @import {Run} from "../../app/types.js" */
/** @import {Settings} from "../../ui/boot.js" */
/** @import {Part} from "../contract.js" */
import { isBatch } from "../../app/declarations.js";
import { about, exact, factor, tuple } from "../../math/numerals.js";
import { mark, notation, rich, t, vector } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";
import { isWrong, scoreOf } from "../perceptron/scores.js";
import { startPart } from "../perceptron/step-sentences.js";
import { errorOf, passesAskedFor, updatesInAPass } from "./errors.js";

/** @param {Settings} settings */
export const rule = (settings) =>
  ["aim", isBatch(settings) ? "together" : "one", "passes"].map((key) =>
    rich(`adaline.rule.${key}`, {
      rate: exact(settings.rate),
      n: passesAskedFor(settings),
    }),
  );

/** @param {Run} run @param {number} step @returns {Part} */
function errorPart(run, step) {
  const { scene, states, batches } = run;
  const pass = rich("step.find.pass", { n: Math.ceil(step / updatesInAPass(run)) });
  if (batches) return { title: t("adaline.title.measure_all"), words: [pass, rich("adaline.measure_all")] };
  const { pick } = states[step];
  const [y, score, error] = [scene.y[pick], scoreOf(scene, states[step - 1], pick), errorOf(run, step, pick)];
  const values = { row: pick + 1, label: mark(y), y: exact(y), score: exact(score), error: exact(error) };
  const [w, x] = [vector("w", step - 1), vector("x", pick + 1)];
  return {
    title: t("adaline.title.measure"),
    words: [pass, rich("adaline.measure", values)],
    formula: [`${exact(y)} − `, w, "ᵀ", x, ` = ${exact(y)} − ${factor(score)} = ${exact(error)}`],
  };
}

/** The key of the sentence that says how this update differs from the perceptron's. @param {Run} run @param {number} step */
function kindOfUpdate(run, step) {
  const { scene, states, batches } = run;
  const { pick } = states[step];
  if (batches) return "together";
  const shortfall = scene.y[pick] * errorOf(run, step, pick);
  if (isWrong(scene, states[step - 1], pick)) return "wrong";
  return shortfall > 0 ? "right" : shortfall < 0 ? "beyond" : "exact";
}

/** @param {Run} run @param {number} step @returns {Part} */
function updatePart(run, step) {
  const [{ rate, x0 }, { w, pick }] = [run.scene.settings, run.states[step]];
  const added = run.batches ? "Σ (y − *w*ᵀ*x*) *x*" : `${factor(errorOf(run, step, pick))} × *x*_(${pick + 1})`;
  const result = make("span", { className: "new" }, tuple(w, x0));
  return {
    title: t("adaline.title.update"),
    words: [rich(`adaline.update.${kindOfUpdate(run, step)}`)],
    formula: [vector("w", step), " = ", vector("w", step - 1), notation(` + ${exact(rate)} × ${added} = `), result],
  };
}

/** @param {Run} run @param {number} step @returns {Part} */
function resultPart(run, step) {
  const { scene, states, squared_error } = run;
  const passes = step / updatesInAPass(run);
  const error = squared_error?.[passes - 1]; // there is one only where a pass ends
  const counts = { n: states[step].mistakes, count: scene.y.length, before: states[step - 1].mistakes };
  const words = [rich(counts.n > 0 ? "step.count.some" : "step.count.none_yet", counts)];
  if (error !== undefined) words.push(rich("adaline.pass_ends", { n: passes, error: about(error) }));
  return { title: t("step.count_title"), words };
}

/** @param {Run} run @param {number} step @returns {Part[]} */
export const explainStep = (run, step) =>
  step === 0 ? [startPart(run)] : [errorPart, updatePart, resultPart].map((part) => part(run, step));
