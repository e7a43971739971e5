/** The convergence proof's quantities on a run, for any rate η and start s, with batches and a required margin. */
/** @import {Facts} from "./types.js" */
import { dot, norm } from "./vectors.js";

/**
 * @typedef {object} Rule What the proof needs to know of the rule. It counts rows added, t.
 * @property {number} rate η
 * @property {number} required m: a row is corrected while y·wᵀx ≤ m.
 * @property {number} together k, the most rows that one update adds.
 * @property {boolean} isBiasFixed Then w does not move by ηy·x, and the proof says nothing.
 */

/** √G, where G = kη²R² + 2ηm is the most that each row adds to ‖w‖². @param {number} radius @param {Rule} rule */
export const stride = (radius, { rate, required, together }) =>
  Math.hypot(Math.sqrt(together) * rate * radius, Math.sqrt(2 * rate * required));

/**
 * The most rows added, and so the most updates, that the proof allows: the larger root of (a + tηρ)² = ‖s‖² + tG.
 * For the plain rule from zero that is R²/ρ². It is null where nothing is proved.
 * @param {Facts} facts @param {number[]} start @param {Rule} rule
 */
export function mostUpdates({ target, margin, bound }, start, { rate, required, together, isBiasFixed }) {
  if (!target || !margin || !bound || isBiasFixed) return null;
  // Both sides are divided by η²ρ².
  const [a, s] = [dot(target, start) / rate / margin, norm(start) / rate / margin];
  const half = (together * bound) / 2 + required / rate / margin / margin - a;
  const most = half + Math.hypot(half, Math.sqrt(Math.max(0, (s - a) * (s + a))));
  return Number.isFinite(most) ? most : null;
}

/** How many rows had been added by each state. @param {number} updates @param {number[][] | null} [batches] */
export function rowsAdded(updates, batches) {
  const added = [0];
  for (let i = 0; i < updates; i++) added.push(added[i] + (batches?.[i].length ?? 1));
  return added;
}

/**
 * For steps 1 to 3, each state's actual value and the proof's bound on it. NaN where there is none.
 * @param {Facts} facts @param {number[][]} weights @param {Rule} rule @param {number[]} added
 */
export function proofLines({ target, margin, radius }, weights, rule, added) {
  const lengths = weights.map(norm);
  const along = weights.map((w) => (target ? dot(target, w) : NaN));
  const least = added.map((t) => along[0] + t * rule.rate * (margin ?? NaN));
  const longest = added.map((t) => Math.hypot(lengths[0], Math.sqrt(t) * stride(radius ?? NaN, rule)));
  return [
    { actual: along, limit: least },
    { actual: lengths.map((length) => length ** 2), limit: longest.map((length) => length ** 2) },
    {
      actual: along.map((value, i) => Math.min(1, value / lengths[i])),
      limit: least.map((value, i) => (value > 0 ? value / longest[i] : NaN)),
    },
  ];
}
