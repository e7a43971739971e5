/** The kernel perceptron in words: its rule, each step with its numbers, and the status card. */
/** @import {Run, Scene} from "../../app/types.js" */
/** @import {Settings} from "../../ui/boot.js" */
/** @import {Judgement, Model, Part} from "../contract.js" */
import { isAverage } from "../../app/declarations.js";
import { hasSeenEnd, showsAnswer } from "../../app/playback.js";
import { biasOf, hasBumps, likeness, termsOf } from "../../math/kernels.js";
import { remember } from "../../math/memo.js";
import { about, exact, tuple } from "../../math/numerals.js";
import { mark, notation, rich, t } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";
import { isWrong, sampleScores } from "./model.js";

const SHOWN_TERMS = 3;

/** The terms of row n's score, the largest first. */
const termsBySize = remember((/** @type {Scene} */ scene, /** @type {Model} */ { w }, /** @type {number} */ n) =>
  termsOf(scene, w)
    .map((term) => ({ ...term, value: likeness(scene.settings, term.at, scene.x[n]) }))
    .sort((a, b) => Math.abs(b.times * b.value) - Math.abs(a.times * a.value)),
);

/** @param {Scene} scene @param {Model} model @param {number} n */
export const largestTerms = (scene, model, n) => termsBySize(scene, model, n).slice(0, SHOWN_TERMS);

/** @param {number} value @param {string} text What follows its sign. */
const signed = (value, text) => `${value < 0 ? "−" : "+"}\u00a0${text}`;

/** Row n's score, as its largest terms, the sum of the others, and the bias. @param {Scene} scene @param {Model} model @param {number} n */
function workedScore(scene, model, n) {
  const [terms, score] = [termsBySize(scene, model, n), sampleScores(scene, model)[n]];
  if (terms.length === 0) return "0";
  const written = hasBumps(scene.settings) ? about : exact;
  const others = terms.slice(SHOWN_TERMS);
  const [rest, bias] = [
    others.reduce((sum, { times, value }) => sum + times * value, 0),
    biasOf(scene.settings, terms),
  ];
  const pieces = [
    ...largestTerms(scene, model, n).map(({ times, value }) =>
      signed(times, `${written(Math.abs(times))}×${value < 0 ? `(${written(value)})` : written(value)}`),
    ),
    others.length > 0 && signed(rest, t("kernel.others", { sum: written(Math.abs(rest)), n: others.length })),
    bias !== 0 && signed(bias, t("kernel.bias", { bias: written(Math.abs(bias)) })),
  ];
  const isCloseCall = Math.abs(score) === Number.MIN_VALUE;
  const result = isCloseCall
    ? `${score > 0 ? ">" : "<"} 0`
    : `${hasBumps(scene.settings) ? "≈" : "="}\u00a0${written(score)}`;
  return `${pieces.filter(Boolean).join(" ").replace(/^\+\s/, "")} ${result}`;
}

/** @param {Scene} scene @param {Model} model @param {number} n */
export function readout(scene, model, n) {
  const score = sampleScores(scene, model)[n];
  const point = { row: n + 1, label: mark(scene.y[n]), at: tuple(scene.x[n], 1), count: about(model.w[n]) };
  const outcome = `${score === 0 ? "tie" : "side"}.${isWrong(scene, model, n) ? "wrong" : "right"}`;
  const values = { ...point, sum: workedScore(scene, model, n), side: mark(Math.sign(score)) };
  return make(
    "span",
    { className: "readout" },
    rich("kernel.readout", values),
    " ",
    rich(`readout.${outcome}`, values),
  );
}

/** @param {Settings} settings */
export const rule = (settings) => [
  rich("kernel.rule"),
  ...(settings.x0 === 0 ? [] : [rich("kernel.rule_bias", { step: exact(settings.x0 ** 2) })]),
  ...(isAverage(settings) ? [rich("kernel.rule_average")] : []),
];

/** @param {Scene} scene @returns {Part} */
function startPart({ settings }) {
  const { kernel, gamma, coef0, degree } = settings;
  const formula = hasBumps(settings) ? `exp(−${exact(gamma)} ‖*x* − *z*‖²)` : `(${exact(coef0)} + *x*ᵀ*z*)`;
  return {
    title: t("step.start_title"),
    words: [rich("kernel.start"), rich(`kernel.meaning.${kernel}`)],
    formula: [notation(`K(*x*, *z*) = ${formula}`), hasBumps(settings) ? "" : make("sup", {}, String(degree))],
  };
}

/** @param {Run} run @param {number} step @returns {Part[]} */
export function explain({ scene, states }, step) {
  if (step === 0) return [startPart(scene)];
  const [old, fresh] = states.slice(step - 1, step + 1);
  const { pick, mistakes } = fresh;
  const rows = largestTerms(scene, old, pick).map(({ row }) => row + 1);
  const [label, side] = [mark(scene.y[pick]), scene.y[pick] > 0 ? "plus" : "minus"];
  const point = { row: pick + 1, label, rows: rows.join(", "), n: rows.length, from: old.w[pick], to: fresh.w[pick] };
  const tally = { n: mistakes, count: scene.y.length, before: old.mistakes };
  const outcome = showsAnswer() ? "kernel.working" : mistakes > 0 ? "step.count.some" : "step.count.none_yet";
  return [
    {
      title: t("step.find_title"),
      words: [rich(rows.length > 0 ? "kernel.find" : "kernel.find_first", point)],
      formula: rows.length > 0 ? [workedScore(scene, old, pick)] : undefined,
    },
    {
      title: t("step.correct_title"),
      words: [
        rich("kernel.correct", point),
        rich(`kernel.adds.${scene.settings.kernel}.${side}`),
        scene.settings.x0 === 0 ? "" : rich(`kernel.adds.bias.${side}`, { step: exact(scene.settings.x0 ** 2) }),
      ],
    },
    { title: t("step.count_title"), words: [rich(outcome, tally)] },
  ];
}

/** @param {Run} run */
export function ending({ scene, updates, stop, states }) {
  const values = { n: updates, wrong: states[updates].mistakes, passes: scene.settings.epochs ?? 0 };
  const isAboutWorkingCounts = stop === "converged" && isAverage(scene.settings);
  return [rich(isAboutWorkingCounts ? "kernel.converged_working" : `status.${stop}`, values)];
}

const hasSharedSpot = remember((/** @type {Scene} */ { x, y }) => {
  const labels = new Map(x.map((row, n) => [String(row), y[n]]));
  return x.some((row, n) => labels.get(String(row)) !== y[n]);
});

/** Whether a line can split the points says nothing about a kernel. @param {Run} run @returns {Judgement} */
export function judgement({ scene, stop }) {
  /** @param {string} tone @param {string} key */
  const card = (tone, key) => ({ tone, title: t(`kernel.title.${key}`), words: [] });
  if (hasSharedSpot(scene)) return card("bad", "shared_spot");
  if (hasBumps(scene.settings)) return card("good", "gaussian");
  if (!hasSeenEnd()) return card("", "untried");
  return stop === "converged" ? card("good", "split") : card("unsure", "not_split");
}
