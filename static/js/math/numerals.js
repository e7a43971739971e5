/** Numbers as people read and type them. */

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

/**
 * A typed number, or why it is none. Accepts −, full-width digits and a decimal comma, but not 1,000, which could be either.
 * @param {string} text @returns {number | "ambiguous" | "invalid"}
 */
export function readNumeral(text) {
  const plain = text.normalize("NFKC").trim().replaceAll("−", "-");
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) return "ambiguous";
  const value = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain.replace(",", ".")) : NaN;
  return Math.abs(value) <= 1e100 ? value : "invalid";
}

/** As `readNumeral`, for a count: there 2,000 and 2 000 can only be thousands. @param {string} text */
export function readWhole(text) {
  const plain = text.normalize("NFKC").trim();
  const value = readNumeral(/^[1-9]\d{0,2}([, ]\d{3})+$/.test(plain) ? plain.replace(/[, ]/g, "") : plain);
  return typeof value === "number" && Number.isSafeInteger(value) ? value : "invalid";
}

/** The items of "(0, 1, -2)", with or without the brackets. @param {string} text */
export const splitNumerals = (text) =>
  text
    .normalize("NFKC")
    .split(/[\s,;()[\]]+/)
    .filter(Boolean);
