/** The desk is what a tab keeps besides its scene: its page, tool, speed, experiments, their form and the test file. docs/scenes.md describes it. */
/** @import {Check} from "./checks.js" */
/** @import {Known} from "./scene-format.js" */
import { badField, isNumber, isObject, isText, listOf, optional } from "./checks.js";
import { badSceneField, isView } from "./scene-format.js";

export const DESK_VERSION = 3;

const MEASURES = ["updates", "train_error", "test_error"];

/** @type {((desk: any) => any)[]} Each takes a desk to the next version, from version 1, which did not state its own. */
const MIGRATIONS = [
  (desk) => ({
    ...desk,
    experiments: desk.experiments.map((/** @type {object} */ one) => ({ ...one, statistics: null })),
  }),
  (desk) => ({ ...desk, form: {}, test: null }),
];

/** @typedef {Known & {pages: string[], tools: string[], isChoice: (setting: string, value: string) => boolean}} KnownToDesk */

/** @type {Check} */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Check} */
const isShare = (value) => isNumber(value) && value >= 0 && value <= 1;
/** @type {Check} */
const isSummary = ({ mean, sem, median }) => [mean, sem, median].every(isNumber);

/** @type {Check} */
const areRuns = ({ updates, stops, answers, train_error, test_error }) =>
  listOf(isCount)(updates) &&
  listOf(isText)(stops) &&
  listOf(Array.isArray)(answers) &&
  [train_error, test_error].every(listOf(isShare)) &&
  updates.length > 0 &&
  [stops, answers, train_error].every(({ length }) => length === updates.length) &&
  [0, updates.length].includes(test_error.length);

/** @param {KnownToDesk} known @returns {Record<string, Check>} */
const experimentChecks = (known) => ({
  // No server sees these settings before their choices are put into words.
  scene: (scene) =>
    !badSceneField(scene, known) &&
    Object.entries({ ...known.defaults, ...scene.settings }).every(([name, value]) =>
      isText(value) || isText(known.defaults[name]) ? known.isChoice(name, String(value)) : true,
    ),
  view: optional(isView),
  fresh: optional(({ count, features }) => [count, features].every(isCount)),
  subject: isText,
  testFile: optional(isText),
  sizes: (sizes) => MEASURES.every((measure) => isCount(sizes[measure])),
  wanted: isCount,
  bound: (bound) => bound === null || typeof bound === "number",
  runs: areRuns,
  statistics: optional((statistics) => MEASURES.every((measure) => optional(isSummary)(statistics[measure]))),
});

/** @param {KnownToDesk} known @returns {Record<string, Check>} */
const deskChecks = (known) => ({
  page: (page) => known.pages.includes(page),
  tool: (tool) => known.tools.includes(tool),
  speed: (speed) => isNumber(speed) && speed >= 0,
  experiments: listOf((experiment) => !badField(experimentChecks(known), experiment)),
  form: (form) => isObject(form) && Object.values(form).every((value) => isText(value) || typeof value === "boolean"),
  test: optional(
    ({ name, content, count, notices }) =>
      [[name, content], notices].every(listOf(isText)) && isCount(count) && !/[^A-Za-z0-9+/=]/.test(content),
  ),
});

/**
 * A stored desk in the present version, or why it cannot be opened.
 * @param {string} text @param {KnownToDesk} known @returns {Record<string, any> | "newer" | "damaged"}
 */
export function readDesk(text, known) {
  try {
    const { version = 1, ...stored } = JSON.parse(text);
    if (!isCount(version) || version < 1) return "damaged";
    if (version > DESK_VERSION) return "newer";
    const desk = MIGRATIONS.slice(version - 1).reduce((older, migrate) => migrate(older), stored);
    return badField(deskChecks(known), desk) ? "damaged" : desk;
  } catch {
    return "damaged"; // not JSON, or a part is missing
  }
}
