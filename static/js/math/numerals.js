/** Numbers as the page writes them. */

const SHOWN_COMPONENTS = 6;

/** @param {number} value @param {number} digits */
const rounded = (value, digits) => Number(value.toPrecision(digits));

/** @param {number} value */
function written(value) {
  const isLong = Math.abs(value) >= 1e9 || (value !== 0 && Math.abs(value) < 1e-5);
  return (isLong ? value.toExponential().replace("e+", "e") : String(value)).replaceAll("-", "−");
}

/** In full if it has at most eight significant digits, and otherwise shortened, with "…". @param {number} value */
export function exact(value) {
  const short = rounded(value, 8);
  return short === rounded(value, 12) ? written(short) : `${about(value)}…`;
}

/** As a factor in a product, where a negative number needs brackets. @param {number} value */
export const factor = (value) => (value < 0 ? `(${exact(value)})` : exact(value));

/** @param {number} value */
const hasThousands = (value) => Math.abs(value) >= 1e4 && Math.abs(value) < 1e9;

/** Round to this many significant digits, but keep every digit before the decimal point. @param {number} value @param {number} digits */
const shortened = (value, digits) =>
  hasThousands(value) && Math.abs(value) >= 10 ** digits ? Math.round(value) : rounded(value, digits);

/** @param {number} value */
const grouped = (value) =>
  hasThousands(value) ? value.toLocaleString("en", { maximumFractionDigits: 12 }).replace("-", "−") : written(value);

/** To four digits. @param {number} value */
export const about = (value) => grouped(shortened(value, 4));

/**
 * Numbers that a reader will compare: to four digits, or as many more as it takes to tell unequal ones apart.
 * Those that differ only by the error of floats are written alike.
 * @param {...number} values
 */
export function compared(...values) {
  const merged = values.map((a) => values.find((b) => Math.abs(a - b) <= 1e-12 * Math.abs(a)) ?? a);
  for (let digits = 4; ; digits++) {
    const short = merged.map((value) => shortened(value, digits));
    if (new Set(short).size === new Set(merged).size) return short.map(grouped);
  }
}

/** A bound on a count, with enough digits to tell it from the whole numbers on either side. @param {number} most */
export const aboutBound = (most) => compared(Math.floor(most), Math.ceil(most), most)[2];

/** A vector's components. Without a bias the first is always 0, and left out. @param {number[]} values @param {number} x0 */
export function tuple(values, x0) {
  const shown = x0 === 0 ? values.slice(1) : values;
  return `(${shown.slice(0, SHOWN_COMPONENTS).map(exact).join(", ")}${shown.length > SHOWN_COMPONENTS ? ", …" : ""})`;
}
