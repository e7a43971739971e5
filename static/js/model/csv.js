/** The points, the steps and an experiment's runs as tables, with the command line's column names. */
/** @import {Experiment, Run, Scene} from "./types.js" */
import { columnNames } from "./scene.js";

/** @param {string[]} names @param {Scene} scene */
function weightNames(names, { settings }) {
  const added = settings.transform === "quadratic" ? [`${names[0]}²`, names.join("·"), `${names[1]}²`] : [];
  return ["bias", ...[...names, ...added].map((name) => `w_${name}`)];
}

/** @param {Scene} scene */
export const pointsTable = (scene) => [
  ["row", ...columnNames(scene), "label"],
  ...scene.x.map((row, n) => [n + 1, ...row, scene.y[n]]),
];

/** @param {Run} run */
export const stepsTable = ({ scene, states }) => [
  ["t", "row", "label", "mistakes", "pocket_t", ...weightNames(columnNames(scene), scene)],
  ...states.map(({ t, pick, mistakes, pocket_t, w }) => [
    t,
    ...(t ? [pick + 1, scene.y[pick]] : ["", ""]),
    mistakes,
    pocket_t,
    ...w,
  ]),
];

/** @param {Experiment} experiment */
export function runsTable({ scene, fresh, runs }) {
  const names = fresh ? Array.from({ length: fresh.features }, (_, i) => `x${i + 1}`) : columnNames(scene);
  return [
    ["run", "seed", "updates", "stop", "train_error", "test_error", ...weightNames(names, scene)],
    ...runs.updates.map((updates, k) => [
      ...[k + 1, scene.settings.seed + k, updates, runs.stops[k]],
      ...[runs.train_error[k], runs.test_error[k] ?? "", ...runs.answers[k]],
    ]),
  ];
}
