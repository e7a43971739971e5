/**
 * Projects samples with more than two features onto the plot. The horizontal axis is the first principal direction.
 * The vertical axis is the signed distance from the boundary, so a sample is above the line exactly when w predicts ○.
 * Distances grow many times over in a run, so they are rescaled to span the same range as the horizontal axis.
 */
/** @import {Point} from "./types.js" */
import { remember } from "./memo.js";
import { dot, isZero, norm } from "./vectors.js";

const ITERATIONS = 12;

/** @param {number[]} values */
const furthest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** Each sample's place along the first principal direction, found by power iteration. */
export const principalAxis = remember((/** @type {number[][]} */ x) => {
  const mean = x[0].map((_, i) => x.reduce((sum, row) => sum + row[i], 0) / x.length);
  const centred = x.map((row) => row.map((value, i) => value - mean[i]));
  let direction = mean.map((_, i) => 1 + Math.sin(i) / 2);
  for (let k = 0; k < ITERATIONS; k++) {
    const along = centred.map((row) => dot(row, direction));
    const next = mean.map((_, i) => centred.reduce((sum, row, n) => sum + along[n] * row[i], 0));
    const length = norm(next) || 1;
    direction = next.map((value) => value / length);
  }
  const across = centred.map((row) => dot(row, direction));
  return { across, extent: furthest(across) || 1 };
});

/**
 * Each sample's place on the plot. With only a bias there is no boundary to measure from, so they line up on its side.
 * @param {number[][]} x @param {number[]} w @param {number[]} scores @returns {Point[]}
 */
export function projected(x, w, scores) {
  const { across, extent } = principalAxis(x);
  const [most, hasBoundary] = [furthest(scores), !isZero(w.slice(1))];
  /** Never 0, so that a close call keeps its side. @param {number} score */
  const height = (score) => (hasBoundary ? (Math.abs(score) / most) * extent || Number.MIN_VALUE : extent / 2);
  return scores.map((score, n) => [across[n], Math.sign(score) * height(score)]);
}
