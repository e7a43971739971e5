/** Memoization: repeat a calculation only when its arguments have changed. */

/** @param {unknown[]} a @param {unknown[]} b */
export const same = (a, b) => a.length === b.length && a.every((value, i) => Object.is(value, b[i]));

/**
 * Wrap `work` so that it returns its last result when called with the same arguments again.
 * @template {unknown[]} A, R
 * @param {(...args: A) => R} work
 * @returns {(...args: A) => R}
 */
export function remember(work) {
  /** @type {{args: A, result: R} | null} */
  let last = null;
  return (...args) => {
    if (!last || !same(last.args, args)) last = { args, result: work(...args) };
    return last.result;
  };
}
