/** Names the slip in an update that was worked out by hand. perceptron/practice/updates.py lists the slips. */

/** @typedef {{sign: number, uses_rate: boolean, moves_bias: boolean}} Slip */

const ROUNDING = 1e-9;

/** @type {Slip} */
const NO_SLIP = { sign: 1, uses_rate: true, moves_bias: true };

/**
 * Null if `guess` is w + rate·y·x. Otherwise the name of the first slip that leads to it, or "other".
 * @param {number[]} guess
 * @param {{w: number[], x: number[], y: number, rate?: number}} update The bias comes first in each vector, even if x₀ is 0.
 * @param {Record<string, Slip>} slips
 * @param {number[]} leeway How far off each component may be.
 */
export function diagnose(guess, { w, x, y, rate = 1 }, slips, leeway = []) {
  /** @param {Slip} slip */
  function explainsGuess({ sign, uses_rate, moves_bias }) {
    const times = sign * y * (uses_rate ? rate : 1);
    return w.every((weight, i) => {
      if (i === 0 && !moves_bias) return x[0] !== 0; // any wrong bias counts, provided that there is one
      const allowed = (leeway[i] ?? 0) + ROUNDING * (Math.abs(weight) + Math.abs(times * x[i]));
      return Math.abs(guess[i] - (weight + times * x[i])) <= allowed;
    });
  }
  return explainsGuess(NO_SLIP) ? null : (Object.keys(slips).find((name) => explainsGuess(slips[name])) ?? "other");
}
