/** Slides as JSON and back. Points that several slides share are written once. docs/scenes.md describes the format. */
/** @import {Known} from "./scene-format.js" */
import { badField, isCount, isObject, isText, listOf, optional } from "./checks.js";
import { badSceneField } from "./scene-format.js";

/**
 * @typedef {object} Slide
 * @property {string} caption Plain text.
 * @property {number} updates How many the remote plays before it goes on to the next slide.
 * @property {Record<string, any>} moment The fields of a saved scene.
 * @property {string} [id] Only in the browser's storage, where two tabs must agree on which slide is meant.
 *
 * @typedef {{fault: "damaged" | "newer" | "too_many" | "bad_field", values?: Record<string, string | number>}} Fault
 */

const SLIDES_FORMAT = { format: "perceptron-lab-slides", version: 2 };
export const MOST_SLIDES = 100;
export const LONGEST_CAPTION = 400;

/** @param {Slide[]} slides */
export function writeSlides(slides) {
  /** @type {Map<string, {x: unknown, y: unknown}>} */
  const sets = new Map();
  const written = slides.map(({ moment: { format, version, x, y, ...moment }, ...slide }) => {
    const key = JSON.stringify([x, y]);
    sets.set(key, { x, y });
    return { ...slide, points: [...sets.keys()].indexOf(key), moment };
  });
  return JSON.stringify({ ...SLIDES_FORMAT, points: [...sets.values()], slides: written });
}

/** @param {unknown[]} sets */
const slideChecks = (sets) => ({
  caption: optional((caption) => isText(caption) && caption.length <= LONGEST_CAPTION),
  updates: optional(isCount),
  points: (/** @type {any} */ index) => isCount(index) && index < sets.length,
  moment: optional(isObject),
});

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * The slides, or why they cannot be opened.
 * @param {string} text @param {Known} known @returns {Slide[] | Fault}
 */
export function readSlides(text, known) {
  const { format, version, points: sets, slides } = parsed(text) ?? {};
  if (format !== SLIDES_FORMAT.format || !isCount(version) || version < 1) return { fault: "damaged" };
  if (version > SLIDES_FORMAT.version) return { fault: "newer", values: { version } };
  if (![sets, slides].every(listOf(isObject))) return { fault: "damaged" };
  if (slides.length > MOST_SLIDES) return { fault: "too_many", values: { limit: MOST_SLIDES } };
  const read = [];
  for (const slide of slides) {
    // Version 1 has the Proof's page beside the moment.
    const moment = { proof: slide.proof, ...slide.moment, x: sets[slide.points]?.x, y: sets[slide.points]?.y };
    const field = badField(slideChecks(sets), slide) ?? badSceneField(moment, known);
    if (field) return { fault: "bad_field", values: { n: read.length + 1, field } };
    const { id, caption, updates } = slide;
    read.push({ id, caption: caption ?? "", updates: updates ?? 0, moment });
  }
  return read;
}
