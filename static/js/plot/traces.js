/** The kinds of mark that a plot can show, each as a Plotly trace. */
/** @import {Path, Point, View} from "../math/types.js" */
/** @import {ClassStyle} from "../ui/classes.js" */
import { byClass } from "../ui/classes.js";
import { cssVariable, magnification } from "./theme.js";

/** @typedef {{uid: string, x: (number | null)[], y: (number | null)[], [style: string]: any}} Trace */

/**
 * @typedef {object} Label Plain `text`, a vector's name, or one and then the other. Its place is chosen for it.
 * @property {Point} from
 * @property {Point} to The ends of the segment that it names. For a point, both are that point.
 * @property {string} colour
 * @property {string} [text]
 * @property {string} [letter]
 * @property {number | string} [index]
 *
 * @typedef {object} Marks
 * @property {Trace[]} traces
 * @property {Label[]} [labels]
 * @property {(string | Node | false | null)[]} notes Short explanations, shown under the plot.
 *
 * @typedef {object} MarkSource One group of marks on the main plot.
 * @property {(view: View, pixel: number) => Marks} marks `pixel` is one pixel in the data's units.
 * @property {boolean} [isControl] These marks belong to the pointer or the keyboard, so an exported image leaves them out.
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
    line: { color: cssVariable(colour), width: width * magnification(), dash, simplify: false },
  });

/** @param {string} uid @param {Path} path @param {string} colour @param {string} [outline] @param {number} width */
export const region = (uid, path, colour, outline = colour, width = 0) => ({
  ...stroke(uid, path, outline, width),
  fill: "toself",
  fillcolor: cssVariable(colour),
});

/** @param {string} uid @param {Path} path @param {string} colour @param {number} width */
export const solid = (uid, path, colour, width) => region(uid, path, colour, colour, width);

/** @param {string} uid @param {Path} path @param {string} symbol @param {string} colour @param {number} size @param {number} width */
export function markers(uid, path, symbol, colour, size, width) {
  const [color, scale] = [cssVariable(colour), magnification()];
  return trace(uid, path, {
    mode: "markers",
    marker: { symbol, color, size: size * scale, line: { color, width: width * scale } },
  });
}

/** The more samples there are, the smaller each is drawn. @param {number} count */
export const sampleSize = (count) => (count <= 100 ? 13 : count <= 400 ? 9 : count <= 2500 ? 6 : 3.5);

/** Samples of one class. @param {string} uid @param {Point[]} points @param {ClassStyle} style @param {number} size */
export const classMarkers = (uid, points, { symbol, colour, scale }, size) =>
  markers(uid, points, symbol, colour, size * scale, size / 5);

/** A trace for each class. @param {Point[]} points @param {number[]} labels @param {number} size @param {string} prefix Of each trace's uid. */
export const samples = (points, labels, size = sampleSize(points.length), prefix = "") =>
  byClass(points, labels).map(({ style, members }) => classMarkers(prefix + style.name, members, style, size));

/** Plotly treats text as markup, so its special characters are escaped. @param {string} text */
export const escaped = (text) => text.replace(/[&<>$]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** Mathematics is set larger than words, and with serifs. @param {Label} label */
export const fontOf = ({ letter }) => ({
  family: cssVariable(letter ? "serif" : "sans"),
  size: (letter ? 19 : 14) * magnification(),
});

/** @param {string} uid @param {Label[]} items @param {Point[]} places */
export function labels(uid, items, places) {
  const text = items.map(({ text = "", letter, index = "" }) =>
    letter ? `${escaped(text)}<b>${letter}</b><sub>${index}</sub>` : escaped(text),
  );
  const fonts = items.map(fontOf);
  const textfont = {
    family: fonts.map(({ family }) => family),
    size: fonts.map(({ size }) => size),
    color: items.map(({ colour }) => cssVariable(colour)),
  };
  return trace(uid, places, { mode: "text", text, textfont, meta: items });
}
