/** Tells what a student has put in the box: a final answer, a log of weights, or a program. */

/** Each is common in programs, and unheard of in what they print or in a table worked by hand. */
const SIGNS_OF_CODE = [
  /^[ \t]*(def \w+\(|import [\w.]+|from [\w.]+ import |#include|function\b[^\n(]*\(|class [A-Z]\w+ ?[(:{])/m,
  /^[ \t]*(for \w+(, ?\w+)* in |for ?\([^\n;]*;|for \w+ ?= ?\w+:\w|while ?\(|while [^\n]*:[ \t]*$)/m,
  /\b(print|printf|println|console\.log|disp|range|np\.(dot|zeros|sign))\(/,
  /\w\[[a-z]\] ?\*|\+=[^\d\n=]*$/m,
];

const INDEXED_NAME = /[a-zθ]_?(\d+|\[\d+\])/gi; // such as w1 or w[1], and also the exponent in 1e3
const NUMBER = /\d+(\.\d*)?(e[-+]\d+)?(\/\d+)?/gi;

/** @param {string} text */
export const looksLikeCode = (text) => SIGNS_OF_CODE.some((sign) => sign.test(text));

/** A log has more numbers than one set of weights, in several lines or brackets. @param {string} text @param {number} weights How many there are, with the bias. */
export function looksLikeLog(text, weights) {
  const numbers = text.replace(INDEXED_NAME, "").match(NUMBER) ?? [];
  const groups = text.split(/[\n)\]]/).filter((group) => /\d/.test(group));
  return numbers.length > weights && groups.length > 1;
}
