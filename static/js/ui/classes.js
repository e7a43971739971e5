/** How each class looks. Its shape, colour and name follow from its position among the classes. */

/**
 * @typedef {object} ClassStyle
 * @property {string} name Of its samples' trace.
 * @property {string} glyph Stands for it in a sentence.
 * @property {string} symbol Plotly's marker.
 * @property {number} scale Evens out the markers' apparent sizes.
 * @property {string} colour A CSS class and variable. `--<colour>-tint` fills the class's region.
 */

/** @type {[string, string, number][]} Each shape's glyph, marker and scale. */
const SHAPES = [
  ["✕", "x-thin-open", 0.8],
  ["○", "circle-open", 1],
  ["△", "triangle-up-open", 1.1],
  ["□", "square-open", 0.85],
  ["◇", "diamond-open", 0.85],
  ["▽", "triangle-down-open", 1.1],
  ["●", "circle", 0.9],
  ["▲", "triangle-up", 1],
  ["■", "square", 0.8],
  ["◆", "diamond", 0.8],
  ["▼", "triangle-down", 1],
];
const COLOURS = ["minus", "plus", "third", "fourth", "fifth", "sixth"];

/** Two classes are labelled −1 and +1. The server labels more than two by their positions, from 0. @param {number} label */
export const positionOf = (label) => Math.max(label, 0);

/** Once the shapes run out they come again, in other colours and with the class's number. @param {number} position @returns {ClassStyle} */
export function styleAt(position) {
  const [glyph, symbol, scale] = SHAPES[position % SHAPES.length];
  const name = ["crosses", "circles"][position] ?? `class-${position}`;
  const number = position < SHAPES.length ? "" : position + 1;
  return { name, glyph: glyph + number, symbol, scale, colour: COLOURS[position % COLOURS.length] };
}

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
