/** The columns and sentences of several classes in the History tab. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Column, Step, Visits, VisitTable} from "../contract.js" */
import { classCount } from "../../app/scene.js";
import { exact, tuple } from "../../math/numerals.js";
import { mark, rich, t } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";
import { weightRows } from "./models.js";
import { className, weightSymbol } from "./sentences.js";

const MOST_COLUMNS = 10;

/** @param {Scene} scene */
const shownClasses = (scene) => [...Array(Math.min(classCount(scene), MOST_COLUMNS)).keys()];

/** @template Row @param {Scene} scene @param {(row: Row) => number[]} weightsOf @returns {Column<Row>[]} */
const weightColumns = (scene, weightsOf) =>
  shownClasses(scene).map((k) => ({
    title: [weightSymbol(k)],
    cell: (row) => tuple(weightRows(scene, weightsOf(row))[k], scene.settings.x0),
  }));

/** @param {Scene} scene @returns {Column<Step & {lowered?: number[]}>[]} */
export const stepColumns = (scene) => [
  { title: [t("multiclass.history.lowered")], cell: ({ lowered = [] }) => make("span", {}, ...lowered.map(mark)) },
  ...weightColumns(scene, (/** @type {Step} */ { w }) => w),
];

/** @param {Visits} visits @param {number} visit */
const outcome = ({ wrong }, visit) => (wrong[visit] ? "wrong" : "right");

/** @type {VisitTable} */
export const visitTable = {
  columns: (visits) => [
    ...shownClasses(visits.run.scene).map((k) => ({
      title: [rich("multiclass.history.score", { label: mark(k) })],
      cell: (/** @type {number} */ visit) => exact(visits.score[visit][k]),
    })),
    { title: [rich("visits.title.result")], cell: (visit) => visitTable.outcome(visits, visit) },
    ...weightColumns(visits.run.scene, (/** @type {number} */ visit) => visits.weights[visit].flat()),
  ],
  outcome: (visits, visit) => t(`visits.result.${outcome(visits, visit)}`),
  sentence(visits, visit) {
    const [{ scene }, n] = [visits.run, visits.row[visit]];
    const values = { pass: visits.epoch[visit] + 1, point: n + 1, label: className(scene, scene.y[n]) };
    return rich(`multiclass.history.${outcome(visits, visit)}`, values);
  },
};
