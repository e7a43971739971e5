/** Vectors, as lists of numbers. */

/** @param {number[]} a @param {number[]} b */
export const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** @param {number[]} a */
export const norm = (a) => a.reduce((length, value) => Math.hypot(length, value), 0);

/** Between two points of the plane. @param {number[]} a @param {number[]} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {number[]} w */
export const isZero = (w) => w.every((value) => value === 0);

/** The angle, to the nearest degree. A zero vector is at a right angle to everything. @param {number[]} a @param {number[]} b */
export function degreesBetween(a, b) {
  const cosine = dot(a, b) / norm(a) / norm(b) || 0;
  return Math.round((Math.acos(Math.max(-1, Math.min(1, cosine))) * 180) / Math.PI);
}
