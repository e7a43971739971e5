/** Samples and weights as pictures. A picture's pixels are one list, row by row from the top left. */
import { dot } from "./vectors.js";

const TIE_TOLERANCE = 1e-12; // of the sum of the products' sizes

/** A model's numbers as one row of weights, or one for each class. Each has its bias first. @param {number[]} w @param {number} pixels */
export const weightRows = (w, pixels) =>
  Array.from({ length: w.length / (pixels + 1) }, (_, k) => w.slice(k * (pixels + 1), (k + 1) * (pixels + 1)));

/** The size of the largest weight that belongs to a pixel. @param {number[][]} rows */
export function largestWeight(rows) {
  let largest = 0;
  for (const row of rows) for (let i = 1; i < row.length; i++) largest = Math.max(largest, Math.abs(row[i]));
  return largest;
}

/** @typedef {{blank: number, full: number}} Ink The values of an empty pixel and of a filled one. */

/** @param {number[][]} pictures @returns {Ink} */
export function inkOf(pictures) {
  let [blank, full] = [Infinity, -Infinity];
  for (const picture of pictures)
    for (const value of picture) {
      blank = Math.min(blank, value);
      full = Math.max(full, value);
    }
  return blank < full ? { blank, full } : { blank: 0, full: full || 1 };
}

/**
 * Each row's score, and the position of the class that is guessed. A single row's score counts for the second of two classes.
 * @param {number[][]} rows @param {number[]} x With x₀ first.
 * @param {string} tie Among equal scores the "first" or the "last" class wins. Otherwise the guess is null.
 */
export function judge(rows, x, tie) {
  let size = 0;
  for (const row of rows) for (let i = 0; i < x.length; i++) size += Math.abs(row[i] * x[i]);
  const error = TIE_TOLERANCE * size;
  const scores = rows.map((row) => dot(row, x)).map((score) => (Math.abs(score) > error ? score : 0));
  const byClass = rows.length === 1 ? [0, scores[0]] : scores;
  const highest = Math.max(...byClass);
  const best = [...byClass.keys()].filter((k) => highest - byClass[k] <= error);
  const guess = best.length === 1 || tie === "first" ? best[0] : tie === "last" ? best[best.length - 1] : null;
  return { scores, guess };
}

/**
 * The rows that an update changed, with the multiple of x that each gained. Those that gained the most come first.
 * @param {number[][]} old @param {number[][]} fresh @param {number[]} picture
 */
export function changedRows(old, fresh, picture) {
  const changed = [...old.keys()].filter((k) => old[k].some((value, i) => value !== fresh[k][i]));
  const changes = changed.map((k) => {
    const [bias, ...pixels] = fresh[k].map((value, i) => value - old[k][i]);
    return { k, pixels, times: dot(pixels, picture) / dot(picture, picture) || Math.sign(bias) };
  });
  return changes.sort((a, b) => b.times - a.times);
}

/** What goes over an edge is lost. @param {number[]} picture @param {number} width @param {number} right @param {number} down @param {number} blank */
export const shifted = (picture, width, right, down, blank) =>
  picture.map((_, i) => {
    const column = (i % width) - right;
    return column < 0 || column >= width ? blank : (picture[i - right - down * width] ?? blank);
  });

/** The pixels that a pen covers between two of them. It is a tenth of the picture wide. @param {number} from @param {number} to @param {number} width @param {number} pixels */
export function pixelsUnderPen(from, to, width, pixels) {
  /** @param {number} i */
  const place = (i) => [i % width, Math.floor(i / width)];
  const [[left, top], [right, bottom]] = [place(from), place(to)];
  const steps = Math.max(Math.abs(right - left), Math.abs(bottom - top), 1);
  const path = Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(left + ((right - left) * step) / steps),
    Math.round(top + ((bottom - top) * step) / steps),
  ]);
  return [...Array(pixels).keys()].filter((i) => {
    const [column, row] = place(i);
    return path.some(([across, down]) => Math.hypot(column - across, row - down) <= width / 20);
  });
}

/** How often each class (a row) was taken for each (a column). The last column counts ties. @param {number[]} classes @param {(number | null)[]} guesses @param {number} count */
export function confusion(classes, guesses, count) {
  const table = Array.from({ length: count }, () => /** @type {number[]} */ (Array(count + 1).fill(0)));
  for (const [n, k] of classes.entries()) table[k][guesses[n] ?? count]++;
  return table;
}
