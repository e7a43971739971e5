/** What a saved scene must look like. docs/scenes.md describes the format. */
/** @import {Check} from "./checks.js" */
import { badField, isCount, isNumber, isObject, isText, listOf, optional } from "./checks.js";
import { LEAST_SQUARES } from "./typed-numbers.js";

/** @typedef {{defaults: Record<string, unknown>, scenes: object, tabs: string[]}} Known The settings, built-in scenes and tabs that there are. */

/** Each version only adds to the last, so one reader serves them all. */
export const SCENE_FORMAT = { format: "perceptron-lab", version: 3 };

export const PROOF_PAGES = ["outline", "shadow", "length", "cosine", "bound"];

/** @param {unknown[]} choices @returns {Check} */
const oneOf = (choices) => (value) => choices.includes(value);

/** @type {Check} */
export const isView = ({ x, y, half }) => [x, y, half].every(isNumber) && half > 0;

export const MOST_CLASSES = 100;

/** Two classes are labelled −1 and +1, and several by their positions from 0. @param {any} saved @returns {Check} */
function labelsOf({ y, settings }) {
  const isByPosition = settings?.learner === "multiclass" || (Array.isArray(y) && y.some((label) => label > 1));
  const positions = listOf((label) => isByPosition && isCount(label) && label < MOST_CLASSES);
  return (labels) => listOf(oneOf([-1, 1]))(labels) || positions(labels);
}

/** The shape of each field. Whether the settings' values make sense is for the server to say. @param {number} features @param {number} count @param {Known} known @param {Check} areLabels @returns {Record<string, Check>} */
const checks = (features, count, known, areLabels) => ({
  x: listOf((row) => listOf(isNumber)(row) && row.length === features && features > 0),
  y: (y) => areLabels(y) && y.length === count,
  settings: optional(
    (settings) =>
      isObject(settings) &&
      Object.keys(settings).every((name) => Object.hasOwn(known.defaults, name)) &&
      (settings.start === LEAST_SQUARES || optional(listOf(isNumber))(settings.start)) &&
      optional((classes) => Array.isArray(classes) && classes.every((label, k) => label === k))(settings.classes) &&
      optional(listOf(Number.isSafeInteger))(settings.first_picks),
  ),
  carried: optional(listOf(isNumber)),
  step: optional(isCount),
  beat: optional(oneOf([1, 2])),
  passed: optional(isCount),
  view: optional(isView),
  show: optional((show) => isObject(show) && Object.values(show).every((shown) => typeof shown === "boolean")),
  mode: optional(oneOf(["watch", "choose", "predict"])),
  tab: optional(oneOf(known.tabs)),
  proof: optional(oneOf(PROOF_PAGES)),
  history: optional(oneOf(["updates", "visits", "dual"])),
  name: optional((name) => isText(name) && Object.hasOwn(known.scenes, name)),
  maker: optional((line) => listOf(isNumber)(line) && (count === 0 || line.length === features + 1)),
  picture_width: optional((width) => isCount(width) && features % width === 0),
  source: optional(
    ({ file, columns, classes, layout, scaling }) =>
      [[file], columns, classes].every(listOf(isText)) &&
      columns.length === features &&
      classes.length !== 1 &&
      classes.length <= MOST_CLASSES &&
      optional(({ features }) => listOf(isNumber)(features))(layout) &&
      optional((list) => listOf((one) => isNumber(one?.mean) && one.spread > 0)(list) && list.length === features)(
        scaling,
      ),
  ),
});

/** @param {any} saved @param {Known} known */
export const badSceneField = (saved, known) =>
  badField(checks(saved.x?.[0]?.length ?? 2, saved.x?.length, known, labelsOf(saved)), saved);
