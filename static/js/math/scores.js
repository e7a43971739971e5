/** Decides in floats whether a sample is right or wrong, with the same result as the engine's exact arithmetic. */
import { factor } from "./numerals.js";

const MOST_TERMS = 6;

/**
 * @typedef {object} Weights
 * @property {number[]} w
 * @property {Record<number, number>} [closeCalls] By row, the exact sign of wᵀx where it is too near 0 for floats, and yet not 0.
 *
 * @typedef {{tolerance: number, floor: number}} Rounding A float's wᵀx is off by at most tolerance·Σ|wᵢxᵢ| + floor.
 */

/** @type {Record<string, number>} The class that each value of the setting `zero` gives to a tie. */
const CLASS_OF_A_TIE = { mistake: 0, negative: -1, positive: 1 };

/** Give each state of a run its own close calls. @template {Weights} State @param {State[]} states @param {number[][]} closeCalls Each is [t, row, sign]. */
export function withCloseCalls(states, closeCalls) {
  /** @type {Record<number, Record<number, number>>} */
  const byStep = {};
  for (const [t, row, sign] of closeCalls) {
    byStep[t] ??= {};
    byStep[t][row] = sign;
  }
  return states.map((state, t) => (byStep[t] ? { ...state, closeCalls: byStep[t] } : state));
}

/**
 * wᵀx for row n, with its exact sign. Within rounding of 0 it is a tie, unless the engine has listed it as a close call.
 * Only the sign of a close call is known, so it is returned as the smallest float with that sign.
 * @param {Weights} weights @param {number} n @param {number[]} x @param {Rounding} rounding
 */
export function score({ w, closeCalls }, n, x, { tolerance, floor }) {
  if (closeCalls?.[n]) return closeCalls[n] * Number.MIN_VALUE;
  let [sum, size] = [0, 0];
  for (let i = 0; i < w.length; i++) {
    sum += w[i] * x[i];
    size += Math.abs(w[i] * x[i]);
  }
  return Math.abs(sum) > tolerance * size + floor ? sum : 0;
}

/** @param {number} score @param {number} label @param {string} zero The setting. */
export const isMistake = (score, label, zero) => (Math.sign(score) || CLASS_OF_A_TIE[zero]) !== label;

/** wᵀx as a sum of products. Without a bias the first is always 0, and left out. @param {number[]} w @param {number[]} x */
export function multipliedOut(w, x) {
  const terms = w.map((weight, i) => `${factor(weight)} × ${factor(x[i])}`).slice(x[0] === 0 ? 1 : 0);
  return (terms.length > MOST_TERMS ? [...terms.slice(0, 3), "…"] : terms).join(" + ");
}
