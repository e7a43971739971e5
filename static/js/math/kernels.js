/** A kernel model's scores, Σ cₙ·(K(xₙ, x) + x₀²), where cₙ is a sample's count times its label. They are only for drawing and explaining. */
/** @import {Grid} from "./contours.js" */
import { dot } from "./vectors.js";

/**
 * @typedef {{kernel: string, degree: number, coef0: number, gamma: number, x0: number}} Kernel
 * @typedef {{row: number, at: number[], times: number}} Term A corrected sample. `times` is its count times its label.
 */

/** @param {Kernel} kernel */
export const hasBumps = ({ kernel }) => kernel === "gaussian";

/** Several times faster than `**` for the usual degrees. @param {number} base @param {number} degree */
function power(base, degree) {
  let result = base;
  for (let i = 1; i < degree; i++) result *= base;
  return result;
}

/** K(a, b). @param {Kernel} kernel @param {number[]} a @param {number[]} b */
export function likeness(kernel, a, b) {
  if (!hasBumps(kernel)) return power(kernel.coef0 + dot(a, b), kernel.degree);
  return Math.exp(-kernel.gamma * a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0));
}

/** @param {{x: number[][], y: number[]}} samples @param {number[]} counts @returns {Term[]} */
export const termsOf = ({ x, y }, counts) =>
  counts.flatMap((count, row) => (count ? [{ row, at: x[row], times: count * y[row] }] : []));

/** The part of the score that is the same everywhere. @param {Kernel} kernel @param {Term[]} terms */
export const biasOf = ({ x0 }, terms) => x0 ** 2 * terms.reduce((sum, { times }) => sum + times, 0);

/** @param {Kernel} kernel @param {Term[]} terms @param {number[]} point */
export const scoreAt = (kernel, terms, point) =>
  terms.reduce((sum, { at, times }) => sum + times * likeness(kernel, at, point), 0) + biasOf(kernel, terms);

/** Σ cₙ·K(xₙ, x) at each node. With one feature it is the same in every row. @param {Kernel} kernel @param {Term[]} terms @param {Grid} grid */
function sumsOnGrid(kernel, terms, { across, up }) {
  const { gamma, coef0, degree } = kernel;
  const [sums, isGaussian] = [new Float64Array(across.length * up.length), hasBumps(kernel)];
  /** A Gaussian is a product of one part for each feature, and a dot product is a sum of them. @param {number} a @param {number} b */
  const part = (a, b) => (isGaussian ? Math.exp(-gamma * (a - b) ** 2) : a * b);
  for (const { at, times } of terms) {
    const ofColumn = Float64Array.from(across, (value) => part(value, at[0]));
    for (let j = 0, node = 0; j < up.length; j++) {
      const ofRow = at.length > 1 ? part(up[j], at[1]) : part(0, 0);
      for (let i = 0; i < ofColumn.length; i++)
        sums[node++] += times * (isGaussian ? ofColumn[i] * ofRow : power(coef0 + ofColumn[i] + ofRow, degree));
    }
  }
  return sums;
}

/**
 * A value with the score's sign at each node. Narrow bumps fall by a large factor from one node to the next, which would
 * make the boundary jagged. So for them it is log(what raises the score / what lowers it), which is nearly linear there.
 * @param {Kernel} kernel @param {Term[]} terms @param {Grid} grid
 */
export function gridScores(kernel, terms, grid) {
  const bias = biasOf(kernel, terms);
  if (!hasBumps(kernel)) return sumsOnGrid(kernel, terms, grid).map((sum) => sum + bias);
  const [raised, lowered] = [1, -1].map((sign) => {
    const ofOneClass = terms.filter(({ times }) => sign * times > 0);
    return sumsOnGrid(kernel, ofOneClass, grid).map((sum) => sign * sum + Math.max(0, sign * bias));
  });
  return raised.map((sum, node) => Math.log(sum / lowered[node]) || 0);
}
