/** What went wrong in an update that was worked out by hand. */

const ROUNDING = 1e-9;

/**
 * Null if `guess` is w + rate·y·x. Otherwise the slip that leads to it: "sign" for going the other way, "bias" for
 * getting only the bias wrong, "rate" for leaving the rate out, or "other".
 * @param {number[]} guess
 * @param {{w: number[], x: number[], y: number, rate?: number}} update Each vector has the bias's place first, also when x₀ is 0.
 * @param {number[]} leeway How far off each component may be.
 * @returns {"sign" | "bias" | "rate" | "other" | null}
 */
export function diagnose(guess, { w, x, y, rate = 1 }, leeway = []) {
  /** Is the guess w + times·x, from that component on? @param {number} times */
  const fits = (times, from = 0) =>
    w.every((weight, i) => {
      const allowed = (leeway[i] ?? 0) + ROUNDING * (Math.abs(weight) + Math.abs(times * x[i]));
      return i < from || Math.abs(guess[i] - (weight + times * x[i])) <= allowed;
    });
  if (fits(rate * y)) return null;
  if (fits(-rate * y)) return "sign";
  if (fits(y)) return "rate";
  return x[0] !== 0 && fits(rate * y, 1) ? "bias" : "other";
}
