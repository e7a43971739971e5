/** The points, the steps and an experiment's runs as CSV files, which the server writes as the command line does. */
/** @import {Experiment, Scene} from "../../app/types.js" */

import { runRequest, startOf } from "../../app/scene.js";
import { ask } from "../../app/service.js";
import { isZero } from "../../math/vectors.js";

/** @param {string} table @param {Scene} scene @param {object} body */
async function csv(table, { source }, body) {
  const { text } = await ask(`csv/${table}`, { ...body, columns: source?.columns ?? null });
  return new Blob([text], { type: "text/csv" });
}

/** @param {Scene} scene */
export const pointsCsv = (scene) => csv("points", scene, { x: scene.x, y: scene.y });

/** @param {Scene} scene */
export const stepsCsv = (scene) => csv("steps", scene, runRequest(scene));

/** Every visit, as text to paste, after the start unless that is 0. @param {Scene} scene @param {string} format @param {boolean} biasLast @returns {Promise<string>} */
export async function visitsText(scene, format, biasLast) {
  const columns = scene.source?.columns ?? null;
  const options = { columns, format, bias_last: biasLast, with_start: !isZero(startOf(scene)) };
  return (await ask("visits/text", { ...runRequest(scene), ...options })).text;
}

/** @param {Experiment} experiment */
export const runsCsv = ({ scene, runs }) =>
  csv("runs", scene, { ...runs, seed: scene.settings.seed, transform: scene.settings.transform });
