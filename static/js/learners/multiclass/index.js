/** The perceptron for several classes, as the page sees it: weights for each class, and the highest score wins. */
/** @import {Learner} from "../contract.js" */
import { onDemand } from "../../app/on-demand.js";
import { blamedRows } from "../../app/selectors.js";
import { mark, rich, t } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";
import { allWeightNames } from "../perceptron/settings.js";
import { dragArrow, handleMarks, handlePlace } from "./handles.js";
import { stepColumns, visitTable } from "./history.js";
import { projectedPositions, regions, runMarks, verdictMarks } from "./marks.js";
import { answerOf, resizeStart, startWeights, stepsOf, weightRows } from "./models.js";
import { mostUpdates, proof } from "./proof.js";
import { isWrong } from "./scores.js";
import { ending, explain, readout, rule, weightsText } from "./sentences.js";

/** @type {Learner} */
export const learner = {
  steps: stepsOf,
  start: (scene) => ({ w: startWeights(scene) }),
  answer: answerOf,
  isWrong,
  resizeStart,

  regions,
  projection: { axes: () => [t("plot.across"), t("multiclass.plot.up")], positions: projectedPositions },
  marks: [runMarks, verdictMarks, handleMarks],
  handle: { place: handlePlace, drag: dragArrow },
  weightsView: ({ scene }) => ({
    caption: [rich("multiclass.weights")],
    columns: ({ w }) => weightRows(scene, w).map((row, k) => ({ title: make("div", {}, mark(k)), w: row })),
  }),

  weightNames: allWeightNames,
  weightsText,
  readout,
  rule,
  explain,
  ending,
  whyInseparable: (verdict) =>
    rich(blamedRows(verdict).length > 0 ? "multiclass.why" : "status.why.origin", { n: blamedRows(verdict).length }),
  stepColumns,
  visitTable,

  offers: ["proof", "visits", "match", "arrows", "pictures"],
  mostUpdates,
  proof,
  startControls: onDemand([], () => import("./controls.js")),
};
