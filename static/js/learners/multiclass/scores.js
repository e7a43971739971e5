/** Each class's score for a sample, and which class wins. They are only drawn and explained: the server does the learning. */
/** @import {Scene} from "../../app/types.js" */
/** @import {ClassModel} from "./models.js" */
import { allFeatures } from "../../app/scene.js";
import { remember, same } from "../../math/memo.js";
import { weightRows } from "./models.js";

/** Most of a picture's pixels are 0, and skipping them makes a frame several times faster. */
const sparseRows = remember((/** @type {Scene} */ scene) =>
  allFeatures(scene).map((x) => {
    const places = Int32Array.from([...x.keys()].filter((i) => x[i] !== 0));
    return { places, values: Float64Array.from(places, (i) => x[i]) };
  }),
);

/** One class's weights, and its score for each row. A score is worked out when it is first asked for. @param {Scene} scene @param {number[]} weights */
function scorer(scene, weights) {
  const [rows, w] = [sparseRows(scene), Float64Array.from(weights)];
  const known = new Float64Array(rows.length).fill(NaN);
  /** @param {number} n */
  function score(n) {
    if (!Number.isNaN(known[n])) return known[n];
    const { places, values } = rows[n];
    let sum = 0;
    for (let i = 0; i < places.length; i++) sum += w[places[i]] * values[i];
    known[n] = sum;
    return sum;
  }
  return { weights, score };
}

const lastScorers = remember((/** @type {Scene} */ _scene) => /** @type {ReturnType<typeof scorer>[]} */ ([]));

/** An update changes few classes, so the others keep their scores from the model before. */
const scorersOf = remember((/** @type {Scene} */ scene, /** @type {ClassModel} */ model) => {
  const scorers = lastScorers(scene);
  for (const [k, weights] of weightRows(scene, model.w).entries())
    if (!scorers[k] || !same(scorers[k].weights, weights)) scorers[k] = scorer(scene, weights);
  return scorers;
});

/** Each class's score for row n. @param {Scene} scene @param {ClassModel} model @param {number} n */
export const scoresOf = (scene, model, n) => scorersOf(scene, model).map(({ score }) => score(n));

/** The classes that share the highest score. @param {number[]} scores @param {ClassModel} model */
export function bestOf(scores, { tieGap = 0 }) {
  const highest = Math.max(...scores);
  return [...scores.keys()].filter((k) => scores[k] >= highest - tieGap);
}

/** The class with the highest score. Where a tie is a mistake, the true class loses it. @param {Scene} scene @param {ClassModel} model @param {number} n */
export function predicted(scene, model, n) {
  if (model.closeCalls?.[n] !== undefined) return model.closeCalls[n];
  const best = bestOf(scoresOf(scene, model, n), model);
  if (scene.settings.tie === "mistake") return best.find((k) => k !== scene.y[n]) ?? scene.y[n];
  return best[scene.settings.tie === "last" ? best.length - 1 : 0];
}

/** @param {Scene} scene @param {ClassModel} model @param {number} n */
export const isWrong = (scene, model, n) => model.wrong?.has(n) ?? predicted(scene, model, n) !== scene.y[n];

/** How far row n's own class scores above the best of the others. @param {Scene} scene @param {ClassModel} model @param {number} n */
export function leadOf(scene, model, n) {
  const scores = scoresOf(scene, model, n);
  const lead = scores[scene.y[n]] - Math.max(...scores.toSpliced(scene.y[n], 1));
  return Math.abs(lead) > (model.tieGap ?? 0) ? lead : 0;
}
