/**
 * More than two features on a flat plot. Across: one fixed direction, that of the widest spread.
 * Up: the signed distance from the boundary, so a sample is above the line exactly when w calls it ○.
 */
/** @import {Point} from "./types.js" */
import { remember } from "./memo.js";
import { dot, norm } from "./vectors.js";
import { sized } from "./view.js";

const ITERATIONS = 12;

/** @param {number[]} values */
export const furthest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** Each sample's place along the first principal direction, found by power iteration. */
export const widestSpread = remember((/** @type {number[][]} */ x) => {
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

/**
 * Each sample's place on the plot. With only a bias there is no boundary to measure from, so they line up on its side.
 * @param {number[][]} x @param {number[]} w @param {number[]} scores @returns {Point[]}
 */
export function projected(x, w, scores) {
  const [{ across, reach }, length] = [widestSpread(x), norm(w.slice(1))];
  /** Never 0, so that a close call keeps its side. @param {number} score */
  const distance = (score) => (length ? Math.abs(score) / length || Number.MIN_VALUE : reach / 2);
  return scores.map((score, n) => [across[n], Math.sign(score) * distance(score)]);
}

/** A view that holds the answer and all but the wildest of the other weights. @param {number} reach @param {number} answer The answer's height. @param {number[]} heights */
export function viewOfHeights(reach, answer, heights) {
  const usual = heights.toSorted((a, b) => a - b)[heights.length >> 1];
  return sized({ x: 0, y: 0, half: 1.12 * Math.max(reach, answer, ...heights.filter((value) => value <= 4 * usual)) });
}
