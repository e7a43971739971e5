/** The perceptron's columns and sentences in the History tab. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Column, Step, Visits} from "../contract.js" */
import { isBatch, repeatsRow } from "../../app/declarations.js";
import { weightNames } from "../../app/learner.js";
import { exact, tuple } from "../../math/numerals.js";
import { mark, prose, rich, t } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";

/** @param {Scene} scene @returns {Column<Step>[]} */
export const stepColumns = (scene) => [
  { title: [`${t("history.weights")} ${weightNames(scene)}`], cell: ({ w }) => tuple(w, scene.settings.x0) },
];

/** "close" is right, but inside a required margin. @param {Visits} visits @param {number} k */
const outcome = ({ wrong, updates }, k) => (wrong[k] ? "wrong" : updates[k] ? "close" : "right");

/** @param {Visits} visits @param {number} k */
export function visitSentence(visits, k) {
  const [{ scene, schedule }, n, times] = [visits.run, visits.row[k], visits.updates[k]];
  const [score, margin] = [exact(visits.score[k]), exact(scene.settings.margin)];
  const values = { pass: visits.epoch[k] + 1, point: n + 1, label: mark(scene.y[n]), score, margin, n: times };
  const isSummed = isBatch(scene.settings);
  const action = !times ? "passed" : isSummed ? "kept" : repeatsRow(scene.settings) ? "repeated" : "corrected";
  const sentences = [
    rich(`visits.found.${outcome(visits, k)}`, values),
    rich(`visits.deed.${action}`, values),
    isSummed && schedule?.moved_at.includes(k) && rich("visits.deed.summed"),
  ];
  return make("span", {}, ...prose(sentences));
}

/** @param {Visits} visits @param {number} k */
export const visitOutcome = (visits, k) => t(`visits.result.${outcome(visits, k)}`);

/** @param {Visits} visits @returns {Column<number>[]} */
export function visitColumns(visits) {
  const { run, score, updates, weights } = visits;
  return [
    { title: [rich("visits.title.score")], cell: (k) => exact(score[k]) },
    {
      title: [rich("visits.title.result")],
      cell: (k) => visitOutcome(visits, k) + (updates[k] > 1 ? ` ×${updates[k]}` : ""),
    },
    {
      title: [rich("visits.title.weights"), ` ${weightNames(run.scene)}`],
      cell: (k) => tuple(weights[k], run.scene.settings.x0),
    },
  ];
}
