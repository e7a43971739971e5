/** The convergence proof's quantities on a run, for any rate η and start s. */
/** @import {Facts} from "./types.js" */
import { dot, norm } from "./vectors.js";

/** The most updates that the proof allows: R²/ρ² from zero, and otherwise the larger root of a quadratic. @param {Facts} facts @param {number[]} start @param {number} rate */
export function mostUpdates({ target, margin, bound }, start, rate) {
  if (!target || !margin || !bound) return null;
  // (a + tηρ)² ≤ ‖s‖² + tη²R², divided by η²ρ²
  const [a, s] = [dot(target, start) / rate / margin, norm(start) / rate / margin];
  const half = bound / 2 - a;
  return half + Math.hypot(half, Math.sqrt(Math.max(0, (s - a) * (s + a))));
}

/**
 * For steps 1 to 3, each t's actual value and the line that it cannot cross. NaN where there is none.
 * @param {Facts} facts @param {number[][]} weights @param {number} rate
 */
export function proofLines({ target, margin, radius }, weights, rate) {
  const lengths = weights.map(norm);
  const along = weights.map((w) => (target ? dot(target, w) : NaN));
  const least = along.map((_, t) => along[0] + t * rate * (margin ?? NaN));
  const longest = lengths.map((_, t) => Math.hypot(lengths[0], Math.sqrt(t) * rate * (radius ?? NaN)));
  return [
    { actual: along, limit: least },
    { actual: lengths.map((length) => length ** 2), limit: longest.map((length) => length ** 2) },
    {
      actual: along.map((value, t) => Math.min(1, value / lengths[t])),
      limit: least.map((value, t) => (value > 0 ? value / longest[t] : NaN)),
    },
  ];
}
