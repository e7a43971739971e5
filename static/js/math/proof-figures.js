/** Rounding a sum so that a reader who adds the parts gets the total. */
import { exact } from "./numerals.js";

const MOST_DIGITS = 8;

/**
 * The parts and their total, to the fewest places at which they add up. `write` gives any other number to those places.
 * @param {number[]} parts @param {number} finest A number that must keep two digits.
 */
export function roundedSum(parts, finest) {
  const add = (/** @type {number[]} */ values) => values.reduce((sum, value) => sum + value, 0);
  const lead = (/** @type {number} */ value) => Math.floor(Math.log10(value));
  const top = lead(Math.max(finest, ...[...parts, add(parts)].map(Math.abs)) || 1);
  const last = top + 1 - MOST_DIGITS;
  let place = Math.max(last, Math.min(0, top - 2, lead(finest || 1) - 1));
  const units = (/** @type {number} */ value) => Math.round(value / 10 ** place);
  while (place > last && add(parts.map(units)) !== units(add(parts))) place--;
  const write = (/** @type {number} */ value) => exact(Number(`${units(value)}e${place}`));
  return { parts: parts.map(write), total: write(add(parts.map(units)) * 10 ** place), write };
}

/** Written numbers as a sum, in which a negative one is taken away. @param {string[]} parts */
export const sumOf = (parts) => parts.join(" + ").replaceAll("+ −", "− ");
