/**
 * More than two features on a flat plot. Across: one fixed direction, that of the widest spread.
 * Up: the signed distance from the boundary, so a sample is above the line exactly when w calls it ○.
 */
/** @import {Point, Run, Scene, View} from "../model/types.js" */
import { allFeatures, dot, norm, score } from "../model/scene.js";
import { remember } from "../model/store.js";
import { sized } from "./geometry.js";

const ITERATIONS = 12;
const STATES_FITTED = 24;

/** Each sample's place along the first principal direction, found by power iteration. */
const spread = remember((/** @type {number[][]} */ x) => {
  const mean = x[0].map((_, i) => x.reduce((sum, row) => sum + row[i], 0) / x.length);
  const centred = x.map((row) => row.map((value, i) => value - mean[i]));
  let direction = mean.map((_, i) => 1 + Math.sin(i) / 2);
  for (let k = 0; k < ITERATIONS; k++) {
    const along = centred.map((row) => dot(row, direction));
    const pulled = mean.map((_, i) => centred.reduce((sum, row, n) => sum + along[n] * row[i], 0));
    const length = norm(pulled) || 1;
    direction = pulled.map((value) => value / length);
  }
  const across = centred.map((row) => dot(row, direction));
  return { across, reach: furthest(across) || 1 };
});

/** @param {number[]} values */
const furthest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** With only a bias there is no boundary to measure from, so the samples line up on its side. @param {Scene} scene @param {number[]} w @param {number} tolerance */
function distances(scene, w, tolerance) {
  const length = norm(w.slice(1));
  const scores = allFeatures(scene).map((x) => score(w, x, tolerance));
  return scores.map((value) => (length ? value / length : (Math.sign(value) * spread(scene.x).reach) / 2));
}

export const projected = remember(
  (/** @type {Scene} */ scene, /** @type {number[]} */ w, /** @type {number} */ tolerance) =>
    distances(scene, w, tolerance).map((up, n) => /** @type {Point} */ ([spread(scene.x).across[n], up])),
);

/** One view for the whole run. It holds the answer and all but the wildest states. */
export const projectedView = remember((/** @type {number[][]} */ x, /** @type {Run | null} */ run) => {
  let half = spread(x).reach;
  if (run?.scene.x === x) {
    /** @param {number[]} w */
    const height = (w) => furthest(distances(run.scene, w, 0));
    const every = Math.ceil(run.states.length / STATES_FITTED);
    const heights = run.states.filter(({ t }) => t % every === 0).map(({ w }) => height(w));
    const usual = heights.toSorted((a, b) => a - b)[heights.length >> 1];
    half = Math.max(half, height(run.answer), ...heights.filter((value) => value <= 4 * usual));
  }
  return /** @type {View} */ (sized({ x: 0, y: 0, half: 1.12 * half }));
});
