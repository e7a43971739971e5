/** The kernel perceptron, as the page sees it: a count for each sample, and the curve where the score is 0. */
/** @import {Learner} from "../contract.js" */
import { onDemand } from "../../app/on-demand.js";
import { tuple } from "../../math/numerals.js";
import { projected } from "../../math/projection.js";
import { rich, t } from "../../ui/catalogue.js";
import { kernelMarks } from "./marks.js";
import { answer, isWrong, regions, sampleScores, steps } from "./model.js";
import { ending, explain, judgement, readout, rule } from "./words.js";

/** @type {Learner} */
export const learner = {
  steps,
  start: ({ y }) => ({ w: y.map(() => 0) }),
  answer,
  isWrong,

  regions,
  projection: {
    axes: () => [t("plot.across"), t("kernel.plot.up")],
    positions: (scene, model) => projected(scene.x, [0, ...model.w], sampleScores(scene, model)),
  },
  marks: [kernelMarks],
  weightsView: () => ({ caption: [rich("kernel.no_weights")] }),

  weightNames: ({ y }) => y.map((_, n) => t("kernel.count_of", { row: n + 1 })),
  weightsText: (_scene, { w }) => tuple(w, 1),
  readout,
  rule,
  explain,
  ending,
  judgement,
  stepColumns: () => [{ title: [t("kernel.its_count")], cell: ({ t: step, w, pick }) => step > 0 && String(w[pick]) }],

  offers: [],
  startControls: onDemand([], () => import("./controls.js")),
};
