/** Numbers as the page writes them. */

const SHOWN_COMPONENTS = 6;

/** @param {number} value @param {number} digits */
const rounded = (value, digits) => Number(value.toPrecision(digits));

/** @param {number} value */
function written(value) {
  const isLong = Math.abs(value) >= 1e9 || (value !== 0 && Math.abs(value) < 1e-5);
  return (isLong ? value.toExponential().replace("e+", "e") : String(value)).replaceAll("-", "−");
}

/** In full if a pencil would write it so, and otherwise cut, with "…". @param {number} value */
export function exact(value) {
  const short = rounded(value, 8);
  return short === rounded(value, 12) ? written(short) : `${about(value)}…`;
}

/** As a factor in a product, where a negative number needs brackets. @param {number} value */
export const factor = (value) => (value < 0 ? `(${exact(value)})` : exact(value));

/** To four digits. @param {number} value */
export function about(value) {
  const size = Math.abs(value);
  return size >= 1e4 && size < 1e9
    ? Math.round(value).toLocaleString("en").replace("-", "−")
    : written(rounded(value, 4));
}

/** A vector's components. Without a bias the first is always 0, and left out. @param {number[]} values @param {number} x0 */
export function tuple(values, x0) {
  const shown = x0 === 0 ? values.slice(1) : values;
  return `(${shown.slice(0, SHOWN_COMPONENTS).map(exact).join(", ")}${shown.length > SHOWN_COMPONENTS ? ", …" : ""})`;
}
