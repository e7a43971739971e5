/** Adaline has the perceptron's model, and so its picture. Its updates are sized by the error of the score, and are told differently. */
/** @import {Learner} from "../contract.js" */
import { rich } from "../../ui/catalogue.js";
import { learner as perceptron } from "../perceptron/index.js";
import { errorChart, errorOf } from "./errors.js";
import { visitTable } from "./history.js";
import { ending, remedy } from "./status.js";
import { explainStep, rule } from "./step-sentences.js";

/** @type {Learner} */
export const learner = {
  ...perceptron,
  multiple: (run, step, row) => run.scene.settings.rate * errorOf(run, step, row),
  weightsView(run) {
    const view = perceptron.weightsView(run);
    return { ...view, caption: [...view.caption, view.plot && rich("adaline.weights")] };
  },

  rule,
  explain: explainStep,
  ending,
  remedy,
  hint: undefined,
  visitTable,
  errorChart,

  offers: ["visits", "arrows", "margin", "pictures", "lift"],
  mostUpdates: undefined,
};
