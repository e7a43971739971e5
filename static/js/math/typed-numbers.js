/**
 * Numbers and vectors as people type them. `perceptron/numerals.py` reads flags and answers by the same rules,
 * and `tests/numerals.json` holds the two equal.
 */

const LARGEST = 1e100;

const DECIMAL = String.raw`(?:\d+(?:\.\d*)?|\d*,\d+|\.\d+)`;
const NUMBER = new RegExp(String.raw`^([-+]?${DECIMAL})(?:/(${DECIMAL})|(e[-+]?\d{1,3}))?$`, "i");
const THOUSANDS = /^[-+]?[1-9]\d{0,2}(?:[, ]\d{3})+$/;
const NAME = /(?:^|[\s,;])([^\s,;=\d()[\].+-][^\s,;=]*)\s*=/;
const BRACKET = /(?:array)?[([]|[)\]](?:\^?[Tᵀ⊤'])?/g; // with a transpose sign, or NumPy's word
const [TYPED, MEANT] = ["−–—‐‑、。÷⁄【】", "-----,.//[]"];

/** Why `text` was not read. The message is the name of one of the catalogue's errors. */
export class Unreadable extends Error {
  /** @param {string} code @param {string} text */
  constructor(code, text) {
    super(code);
    this.text = text.trim();
  }
}

/** One number. A comma is a decimal comma, except in 1,000, which could be either and is refused. @param {string} text */
export const readNumber = (text) => numberIn(withoutNameOrBrackets(text));

/** A count, in which 2,000 and 2 000 can only be thousands. 2.000 could be too, so it is refused. @param {string} text */
export function readWhole(text) {
  const typed = withoutNameOrBrackets(text);
  const word = THOUSANDS.test(typed) ? typed.replace(/[, ]/g, "") : typed;
  const value = NUMBER.test(word) && !THOUSANDS.test(word.replace(".", ",")) ? numberIn(word) : NaN;
  if (!Number.isSafeInteger(value)) throw new Unreadable("typed_whole", text);
  return value;
}

/** Any number of numbers. Where they have names, the bias comes first and the others by their indexes. @param {string} text */
export function readVector(text) {
  const [unnamed, ...named] = normalized(text).split(NAME);
  const parts = named.flatMap((name, k) => (k % 2 ? [] : [[name, named[k + 1]]]));
  if (unnamed.trim()) parts.unshift(["", unnamed]);
  if (parts.length === 1) return numbersIn(parts[0][1]);
  const sorted = parts.map(namedPart).sort((a, b) => a.index - b.index);
  const first = sorted[0]?.index === 0 ? 0 : 1;
  if (sorted.some(({ index }, k) => index !== first + k)) throw new Unreadable("typed_names", text);
  return sorted.flatMap(({ numbers }) => numbers);
}

/** In ASCII where there is an equivalent, with no space after a sign or around a fraction's bar. @param {string} text */
const normalized = (text) =>
  text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC")) // only these, or 5² would become 52
    .replace(/./g, (typed) => MEANT[TYPED.indexOf(typed)] ?? typed)
    .replace(/\s+/g, " ")
    .replace(/([-+]) /g, "$1")
    .replace(/ ?\/ ?/g, "/");

/** Without the name before it, or brackets. @param {string} text */
const withoutNameOrBrackets = (text) => normalized(text).replace(NAME, " ").replace(BRACKET, " ").trim();

/** @param {string} text */
const withoutEndMarks = (text) => text.replace(/^[ ,;]+|[ ,;]+$/g, "");

/** @param {string} word */
function numberIn(word) {
  if (THOUSANDS.test(word) && word.includes(",")) throw new Unreadable("typed_comma", word);
  const [, above, below, exponent = ""] = word.replaceAll(",", ".").match(NUMBER) ?? [];
  const value = below ? quotient(above, below) : Number(above + exponent);
  if (!NUMBER.test(word) || !(Math.abs(value) <= LARGEST)) throw new Unreadable("typed_number", word);
  return value + 0; // which turns −0 into 0
}

/** Both are scaled to whole numbers first, since in floats 0.3 / 0.1 is not 3. @param {string} above @param {string} below */
function quotient(above, below) {
  const places = Math.max(...[above, below].map((decimal) => decimal.split(".")[1]?.length ?? 0));
  return Number(`${above}e${places}`) / Number(`${below}e${places}`);
}

/** Each pair of brackets holds a list of its own, so (1,2) (3,4) is four numbers. @param {string} text */
function numbersIn(text) {
  return text.split(BRACKET).map(withoutEndMarks).flatMap(numbersInList);
}

/** Commas separate the numbers, unless spaces or semicolons already do, as in 0,5; 1,5. @param {string} list */
function numbersInList(list) {
  const words = list.match(/[^ ;]+/g) ?? [];
  if (words.length > 1 && words.every((word) => NUMBER.test(word) && word[0] !== ",")) return words.map(numberIn);
  if (/\d,0\d/.test(list)) throw new Unreadable("typed_comma", list); // 1,000 or 0,05, since no number of a list begins so
  const pair = words.map(withoutEndMarks).find((word) => word.includes(",") && NUMBER.test(word));
  if (pair && words.length > 1) throw new Unreadable("typed_pair", pair); // as in 1,5, 2
  return (list.match(/[^ ;,]+/g) ?? []).map(numberIn);
}

/** Where a named part belongs, and its numbers: b and w₀ at 0, w and w₁ at 1, w₂ at 2. @param {string[]} part */
function namedPart([name, text]) {
  if (/^(b|bias)[^a-z]*$/.test(name)) return { index: 0, numbers: [readNumber(withoutEndMarks(text))] };
  const [word, digits] = [withoutEndMarks(text), name.match(/[\d₀-₉]{1,9}$/)?.[0].normalize("NFKC")];
  const numbers = digits && NUMBER.test(word) ? [numberIn(word)] : numbersIn(text);
  return { index: digits && numbers.length === 1 ? Number(digits) : 1, numbers };
}

/** The one word that a start may be, in place of numbers. */
export const LEAST_SQUARES = "least_squares";
