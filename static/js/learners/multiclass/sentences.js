/** Several classes in words: a sample's scores, an update in three parts, the rule, and how the run ends. */
/** @import {Run, Scene} from "../../app/types.js" */
/** @import {Settings} from "../../ui/boot.js" */
/** @import {Part} from "../contract.js" */
/** @import {ClassModel} from "./models.js" */
import { isPocket } from "../../app/answers.js";
import { isAverage } from "../../app/declarations.js";
import { showsAnswer } from "../../app/playback.js";
import { rateAt } from "../../app/visits.js";
import { exact, factor, tuple } from "../../math/numerals.js";
import { isZero } from "../../math/vectors.js";
import { mark, notation, rich, t } from "../../ui/catalogue.js";
import { styleAt } from "../../ui/classes.js";
import { make } from "../../ui/dom.js";
import { stepAt, weightRows } from "./models.js";
import { bestOf, isWrong, predicted, scoresOf } from "./scores.js";

const MOST_LISTED = 10; // classes in one sentence

/** A class's shape, and its name if a file gave it one. @param {Scene} scene @param {number} k */
export function className(scene, k) {
  const name = scene.source?.classes?.[k];
  return make("span", { className: styleAt(k).colour }, styleAt(k).glyph, name !== undefined && `\u00a0${name}`);
}

/** Such as w with a small △. @param {number} k */
export const weightSymbol = (k) =>
  make("span", { className: `math ${styleAt(k).colour}` }, make("b", {}, "w"), make("sub", {}, styleAt(k).glyph));

/** @param {(Node | string)[]} items @param {Node | string} [separator] */
function listed(items, separator = ", ") {
  const shown = items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), "…"] : items;
  return make(
    "span",
    {},
    ...shown.flatMap((item, i) =>
      i ? [typeof separator === "string" ? separator : separator.cloneNode(), item] : [item],
    ),
  );
}

/** @param {(Node | string)[]} items */
const lines = (items) => listed(items, make("br"));

/** Rounding error is written as the 0 that it stands for. @param {number} score @param {ClassModel} model */
export const scoreText = (score, { tieGap = 0 }) => exact(Math.abs(score) > tieGap ? score : 0);

/** Every class's score, with the highest in bold. Of many classes, the best come first. @param {Scene} scene @param {ClassModel} model @param {number} n */
export function scoreList(scene, model, n) {
  const scores = scoresOf(scene, model, n);
  const best = bestOf(scores, model);
  const order = [...scores.keys()].sort((a, b) => (scores.length > MOST_LISTED ? scores[b] - scores[a] : a - b));
  return listed(
    order.map((k) => make(best.includes(k) ? "strong" : "span", {}, mark(k), `:\u00a0${scoreText(scores[k], model)}`)),
  );
}

/** Which class wins row n, and why. @param {Scene} scene @param {ClassModel} model @param {number} n */
export function winner(scene, model, n) {
  const isTie = bestOf(scoresOf(scene, model, n), model).length > 1 && model.closeCalls?.[n] === undefined;
  const key = isTie ? `tie_${scene.settings.tie}` : "highest";
  return rich(`multiclass.winner.${key}`, { winner: className(scene, predicted(scene, model, n)) });
}

/** @param {Scene} scene @param {ClassModel} model @param {number} n */
export function readout(scene, model, n) {
  const values = {
    row: n + 1,
    label: className(scene, scene.y[n]),
    at: tuple(scene.x[n], 1),
    scores: scoreList(scene, model, n),
  };
  const outcome = t(`multiclass.readout.${isWrong(scene, model, n) ? "wrong" : "right"}`);
  return make(
    "span",
    { className: "readout" },
    rich("multiclass.readout.point", values),
    " ",
    winner(scene, model, n),
    " ",
    outcome,
  );
}

/** @param {Scene} scene @param {ClassModel} model */
export function weightsText(scene, { w }) {
  const rows = weightRows(scene, w).map((row, k) => `${styleAt(k).glyph}\u00a0${tuple(row, scene.settings.x0)}`);
  return listed(rows).textContent ?? "";
}

/** @param {Settings} settings */
export const rule = (settings) => [
  rich(`multiclass.rule.${settings.lower}`),
  settings.epochs === null ? rich("multiclass.rule.until") : rich("step.variant.passes", { n: settings.epochs }),
  ...(isAverage(settings) ? [rich("step.variant.average")] : []),
];

/** @param {Scene} scene */
function legend(scene) {
  const names = scene.source?.classes ?? [];
  return names.length > 0
    ? rich("multiclass.legend", { classes: listed(names.map((_, k) => className(scene, k))) })
    : "";
}

/** @param {Run} run @returns {Part} */
function startPart({ scene, states: [{ w, mistakes }] }) {
  const key = scene.carried
    ? "step.start.carried"
    : isZero(w)
      ? `multiclass.start.${scene.settings.tie}`
      : "step.start.given";
  const rows = weightRows(scene, w);
  const values = { n: mistakes, count: scene.y.length, first: mark(0), last: mark(rows.length - 1) };
  return {
    title: t("step.start_title"),
    words: [legend(scene), rich("multiclass.start.meaning"), rich(key, values)],
    formula: [lines(rows.map((row, k) => make("span", {}, weightSymbol(k), ` = ${tuple(row, scene.settings.x0)}`)))],
  };
}

/** @param {Run} run @param {number} step @returns {Part} */
function pickPart({ scene, states }, step) {
  const [old, { pick }] = states.slice(step - 1, step + 1);
  const values = { row: pick + 1, label: className(scene, scene.y[pick]), scores: scoreList(scene, old, pick) };
  return { title: t("step.find_title"), words: [rich("multiclass.find", values), winner(scene, old, pick)] };
}

/** A line for each class that the update changes. @param {Run} run @param {number} step @param {string} x The sample's symbol. */
export function updateFormula(run, step, x) {
  const [{ scene }, { w, pick, lowered }] = [run, stepAt(run, step)];
  const [rows, own, { x0 }] = [weightRows(scene, w), scene.y[pick], scene.settings];
  const rate = rateAt(run, step);
  /** @param {number} k */
  function working(k) {
    const change = notation(` ${k === own ? "+" : "−"} ${rate === 1 ? "" : `${factor(rate)} `}${x}`);
    return make("span", {}, weightSymbol(k), " ← ", weightSymbol(k), change, ` = ${tuple(rows[k], x0)}`);
  }
  return lines([own, ...lowered].map(working));
}

/** @param {Run} run @param {number} step @returns {Part} */
function updatePart(run, step) {
  const [{ scene }, { pick, lowered }] = [run, stepAt(run, step)];
  const values = { label: className(scene, scene.y[pick]), lowered: listed(lowered.map((k) => className(scene, k))) };
  return {
    title: t("step.correct_title"),
    words: [rich("multiclass.correct", values), scene.settings.x0 === 0 ? "" : rich("multiclass.bias")],
    formula: [updateFormula(run, step, `*x*_(${pick + 1})`)],
  };
}

/** @param {Run} run @param {number} step @returns {Part} */
function resultPart({ scene, states }, step) {
  const { mistakes, pick } = states[step];
  const done = isAverage(scene.settings) ? "settled" : "none";
  const kind = mistakes === 0 ? done : showsAnswer() ? "unringed" : "some";
  const values = { n: mistakes, count: scene.y.length, before: states[step - 1].mistakes, row: pick + 1 };
  const isStill = !showsAnswer() && isWrong(scene, states[step], pick);
  return {
    title: t("step.count_title"),
    words: [rich(`step.count.${kind}`, values), isStill ? rich("step.count.still", values) : ""],
  };
}

/** @param {Run} run @param {number} step @returns {Part[]} */
export const explain = (run, step) =>
  step === 0 ? [startPart(run)] : [pickPart, updatePart, resultPart].map((part) => part(run, step));

/** @param {Run} run */
export function ending(run) {
  const { scene, updates, stop, states } = run;
  const suffix = isAverage(scene.settings) ? "_working" : isPocket(run) && stop !== "converged" ? "_pocket" : "";
  const wrong = isPocket(run) ? run.answer_mistakes : states[updates].mistakes;
  const key = stop === "converged" && updates === 0 ? "at_once" : stop + suffix;
  return [rich(`status.${key}`, { n: updates, wrong, passes: scene.settings.epochs ?? 0 })];
}
