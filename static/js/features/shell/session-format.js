/** The session is what a tab keeps besides its scene: its page, tool, speed, experiments, their form and the test file. docs/scenes.md describes it. */
/** @import {Check} from "../../math/checks.js" */
/** @import {Known} from "../../math/scene-format.js" */
import { badField, isCount, isNumber, isObject, isText, listOf, optional } from "../../math/checks.js";
import { badSceneField, isView } from "../../math/scene-format.js";

export const SESSION_VERSION = 3;

const MEASURES = ["updates", "train_error", "test_error"];

/** @type {((session: any) => any)[]} Each takes a session to the next version, from version 1, which did not state its own. */
const MIGRATIONS = [
  (session) => ({
    ...session,
    experiments: session.experiments.map((/** @type {object} */ one) => ({ ...one, statistics: null })),
  }),
  (session) => ({ ...session, form: {}, test: null }),
];

/** @typedef {Known & {pages: string[], tools: string[], isChoice: (setting: string, value: string) => boolean}} KnownToSession */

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

/** @param {KnownToSession} known @returns {Record<string, Check>} */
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

/** @param {KnownToSession} known @returns {Record<string, Check>} */
const sessionChecks = (known) => ({
  page: (page) => known.pages.includes(page),
  tool: (tool) => known.tools.includes(tool) || /^class-\d+$/.test(tool),
  speed: (speed) => isNumber(speed) && speed >= 0,
  experiments: listOf((experiment) => !badField(experimentChecks(known), experiment)),
  form: (form) => isObject(form) && Object.values(form).every((value) => isText(value) || typeof value === "boolean"),
  test: optional(
    ({ name, content, count, notices }) =>
      [[name, content], notices].every(listOf(isText)) && isCount(count) && !/[^A-Za-z0-9+/=]/.test(content),
  ),
});

/**
 * A stored session in the present version, or why it cannot be opened.
 * @param {string} text @param {KnownToSession} known @returns {Record<string, any> | "newer" | "damaged"}
 */
export function readSession(text, known) {
  try {
    const { version = 1, ...stored } = JSON.parse(text);
    if (!isCount(version) || version < 1) return "damaged";
    if (version > SESSION_VERSION) return "newer";
    const session = MIGRATIONS.slice(version - 1).reduce((older, migrate) => migrate(older), stored);
    return badField(sessionChecks(known), session) ? "damaged" : session;
  } catch {
    return "damaged"; // not JSON, or a part is missing
  }
}
