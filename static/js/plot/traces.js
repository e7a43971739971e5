/** The kinds of mark that a plot can show, each as a Plotly trace. */
/** @import {Path, Point, View} from "../math/types.js" */
import { magnification, token } from "./theme.js";

/** @typedef {{uid: string, x: (number | null)[], y: (number | null)[], [style: string]: any}} Trace */

/**
 * @typedef {object} MarkSource One group of marks on the main plot.
 * @property {() => unknown[]} inputs What they depend on, besides the scene and the view.
 * @property {(view: View, pixel: number) => {traces: Trace[], notes: (string | false | null)[]}} marks
 *   The marks, and a few words on whatever in them needs explaining. `pixel` is one pixel in the data's units.
 */

/** @param {string} uid @param {Path} path @param {object} style @returns {Trace} */
const trace = (uid, path, style) => ({
  uid,
  type: "scatter",
  x: path.map((point) => point?.[0] ?? null),
  y: path.map((point) => point?.[1] ?? null),
  ...style,
});

/** @param {string} uid @param {Path} path @param {string} colour @param {number} width @param {string} dash */
export const stroke = (uid, path, colour, width, dash = "solid") =>
  trace(uid, path, {
    mode: "lines",
    line: { color: token(colour), width: width * magnification(), dash, simplify: false },
  });

/** @param {string} uid @param {Path} path @param {string} colour @param {string} [outline] @param {number} width */
export const region = (uid, path, colour, outline = colour, width = 0) => ({
  ...stroke(uid, path, outline, width),
  fill: "toself",
  fillcolor: token(colour),
});

/** @param {string} uid @param {Path} path @param {string} colour @param {number} width */
export const solid = (uid, path, colour, width) => region(uid, path, colour, colour, width);

/** @param {string} uid @param {Path} path @param {string} symbol @param {string} colour @param {number} size @param {number} width */
export function markers(uid, path, symbol, colour, size, width) {
  const [color, scale] = [token(colour), magnification()];
  return trace(uid, path, {
    mode: "markers",
    marker: { symbol, color, size: size * scale, line: { color, width: width * scale } },
  });
}

/** Samples shrink as they crowd. @param {number} count */
export const sampleSize = (count) => (count <= 100 ? 13 : count <= 400 ? 9 : count <= 2500 ? 6 : 3.5);

/** @param {string} uid @param {Path} path @param {number} label @param {number} size */
export const samples = (uid, path, label, size) =>
  label > 0
    ? markers(uid, path, "circle-open", "plus", size, size / 5)
    : markers(uid, path, "x-thin-open", "minus", size * 0.8, size / 5);

/** @typedef {{at: Point, before?: string, letter: string, index: number | string, colour: string}} Label */

/** Names of vectors. Plotly reads them as markup, so they never hold a user's words. @param {string} uid @param {Label[]} items */
export function labels(uid, items) {
  const text = items.map(({ before = "", letter, index }) => `${before}<b>${letter}</b><sub>${index}</sub>`);
  const color = items.map(({ colour }) => token(colour));
  const textfont = { family: token("serif"), size: 19 * magnification(), color };
  const places = items.map(({ at }) => at);
  return trace(uid, places, { mode: "text", text, textfont, meta: items });
}
