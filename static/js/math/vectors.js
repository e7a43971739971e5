/** Vectors, as lists of numbers. */

/** @param {number[]} a @param {number[]} b */
export const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** @param {number[]} a */
export const norm = (a) => a.reduce((length, value) => Math.hypot(length, value), 0);

/** @param {number[]} w */
export const isZero = (w) => w.every((value) => value === 0);
