/** The kernel perceptron's model, a count for each sample: its steps, its scores, and its regions. */
/** @import {Run, Scene} from "../../app/types.js" */
/** @import {View} from "../../math/types.js" */
/** @import {Model, Regions, Step} from "../contract.js" */
import { isProjected } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { contours, gridOver } from "../../math/contours.js";
import { biasOf, gridScores, hasBumps, likeness, termsOf } from "../../math/kernels.js";
import { halves } from "../../math/lines.js";
import { remember } from "../../math/memo.js";
import { isMistake, withCloseCalls } from "../../math/scores.js";
import { isZero } from "../../math/vectors.js";

/** @typedef {Model & {closeCalls?: Record<number, number>, wrongRows?: Set<number>}} Counts With what the server knows exactly. */

const KEPT = { steps: 16, kernelValues: 1e7 };

/** How often each row is corrected in the first t updates. @param {{pick: number}[]} states @param {number} rows @param {number} t */
export function countsAfter(states, rows, t) {
  /** @type {number[]} */
  const counts = Array(rows).fill(0);
  for (let step = 1; step <= t; step++) counts[states[step].pick]++;
  return counts;
}

/** A long reply leaves the counts out, and they are then worked out for the few steps that are in use. @param {any} reply @returns {Step[]} */
export function steps(reply) {
  /** @type {Step[]} */
  const states = withCloseCalls(reply.states, reply.close_calls);
  if (states[0].w) return states;
  /** @type {Map<number, number[]>} */
  const recent = new Map();
  return states.map((step) => ({
    ...step,
    get w() {
      if (recent.size > KEPT.steps) recent.clear();
      const counts = recent.get(step.t) ?? countsAfter(states, reply.counts.length, step.t);
      recent.set(step.t, counts);
      return counts;
    },
  }));
}

/** @param {Run} run @returns {Counts} */
export const answer = (run) => ({ w: run.answer, wrongRows: new Set(run.answer_wrong) });

/** Gives K(xₙ, x) for every sample x. These columns are kept, as far as there is room. */
const columnsOf = remember((/** @type {Scene} */ { x, settings }) => {
  /** @type {Map<number, Float64Array>} */
  const kept = new Map();
  return (/** @type {number} */ n) => {
    const column = kept.get(n) ?? Float64Array.from(x, (row) => likeness(settings, x[n], row));
    if (kept.size * x.length < KEPT.kernelValues) kept.set(n, column);
    return column;
  };
});

/** Every sample's score, with the sign that the server finds. Of a close call, only that sign is known. */
export const sampleScores = remember((/** @type {Scene} */ scene, /** @type {Counts} */ { w, closeCalls }) => {
  const [terms, sums, sizes] = [termsOf(scene, w), new Float64Array(scene.y.length), new Float64Array(scene.y.length)];
  for (const { row, times } of terms) {
    const column = columnsOf(scene)(row);
    for (let n = 0; n < column.length; n++) {
      sums[n] += times * column[n];
      sizes[n] += Math.abs(times * column[n]);
    }
  }
  const [bias, tolerance] = [biasOf(scene.settings, terms), hasBumps(scene.settings) ? (state.run?.tolerance ?? 0) : 0];
  return Array.from(sums, (sum, n) => {
    if (closeCalls?.[n] !== undefined) return closeCalls[n] * Number.MIN_VALUE;
    return Math.abs(sum + bias) > tolerance * sizes[n] ? sum + bias : 0;
  });
});

/** @param {Scene} scene @param {Counts} model @param {number} n */
export const isWrong = (scene, model, n) =>
  model.wrongRows?.has(n) ?? isMistake(sampleScores(scene, model)[n], scene.y[n], scene.settings.zero);

/** @param {Scene} scene @param {Model} model @param {View} view */
function sides(scene, { w }, view) {
  if (isProjected(scene)) return halves([0, 0, Number(!isZero(w))], view);
  const grid = gridOver(view);
  return contours(grid, gridScores(scene.settings, termsOf(scene, w), grid));
}

/** @param {Scene} scene @param {Model} model @param {View} view @returns {Regions} */
export function regions(scene, model, view) {
  const { edge, plus, minus } = sides(scene, model, view);
  return { edge, areas: [minus, plus] };
}
