/** Adaline's table of every visit, with the columns that exams ask for. */
/** @import {Visits, VisitTable} from "../contract.js" */
import { isBatch } from "../../app/declarations.js";
import { exact } from "../../math/numerals.js";
import { mark, prose, rich, t } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";
import { visitColumns } from "../perceptron/history.js";

/** @param {Visits} visits @param {number} k */
const errorAt = ({ run, row, score }, k) => run.scene.y[row[k]] - score[k];

/** @type {VisitTable} */
export const visitTable = {
  columns(visits) {
    const [score, , weights] = visitColumns(visits);
    return [
      score,
      { title: [t("adaline.column.error")], cell: (k) => exact(errorAt(visits, k)) },
      { title: [t("adaline.column.squared")], cell: (k) => exact(errorAt(visits, k) ** 2) },
      weights,
    ];
  },
  outcome: (visits, k) => t("adaline.error_is", { error: exact(errorAt(visits, k)) }),
  sentence(visits, k) {
    const [{ scene, schedule }, n] = [visits.run, visits.row[k]];
    const found = { n: visits.epoch[k] + 1, row: n + 1, label: mark(scene.y[n]), y: exact(scene.y[n]) };
    const sentences = [
      rich("step.find.pass", found),
      rich("adaline.measure", { ...found, score: exact(visits.score[k]), error: exact(errorAt(visits, k)) }),
      isBatch(scene.settings) && rich(schedule?.moved_at.includes(k) ? "visits.deed.summed" : "visits.deed.kept"),
    ];
    return make("span", {}, ...prose(sentences));
  },
};
