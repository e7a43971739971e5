/** How each class looks. Its shape, colour and name follow from its position among the classes. */

/**
 * @typedef {object} ClassStyle
 * @property {string} name Of its samples' trace.
 * @property {string} glyph Stands for it in a sentence.
 * @property {string} symbol Plotly's marker.
 * @property {number} scale Evens out the markers' apparent sizes.
 * @property {string} colour A CSS class and variable. `--<colour>-tint` fills the class's region.
 */

/** @type {ClassStyle[]} */
const STYLES = [
  { name: "crosses", glyph: "✕", symbol: "x-thin-open", scale: 0.8, colour: "minus" },
  { name: "circles", glyph: "○", symbol: "circle-open", scale: 1, colour: "plus" },
];

/** Two classes are labelled −1 and +1. The server labels more than two by their positions, from 0. @param {number} label */
const positionOf = (label) => Math.max(label, 0);

/** @param {number} position */
export const styleAt = (position) => STYLES[position];

/** @param {number} label */
export const styleOf = (label) => styleAt(positionOf(label));

/**
 * Sort one item for each sample into the classes. The first class comes last, and so is drawn on top.
 * @template Item @param {Item[]} items @param {number[]} labels
 */
export function byClass(items, labels) {
  const count = labels.reduce((most, label) => Math.max(most, positionOf(label) + 1), 2);
  const groups = Array.from({ length: count }, (_, k) => ({ style: styleAt(k), members: /** @type {Item[]} */ ([]) }));
  for (const [n, item] of items.entries()) groups[positionOf(labels[n])].members.push(item);
  return groups.reverse();
}
