/** The two-class perceptron, as the page sees it: one vector of weights, and the line or curve where wᵀx = 0. */
/** @import {Learner} from "../contract.js" */
import { startOf } from "../../app/scene.js";
import { tuple } from "../../math/numerals.js";
import { mostUpdates } from "../../math/proof.js";
import { withCloseCalls } from "../../math/scores.js";
import { LEAST_SQUARES } from "../../math/typed-numbers.js";
import { t } from "../../ui/catalogue.js";
import { dragArrow, handleMarks, handlePlace } from "./arrow-handle.js";
import { boundary, projectedPositions } from "./boundary.js";
import { stepColumns, visitColumns, visitOutcome, visitSentence } from "./history.js";
import { runMarks } from "./run-marks.js";
import { answerWithExactSigns, isWrong, readout } from "./scores.js";
import { allWeightNames, resizeStart, rule, ruleOf } from "./settings.js";
import { ending, nextHint, whyInseparable } from "./status.js";
import { explainStep } from "./step-sentences.js";
import { verdictMarks } from "./verdict-marks.js";
import { weightsView } from "./weights-plane.js";

/** @type {Learner} */
export const learner = {
  steps: (reply) => withCloseCalls(reply.states, reply.close_calls),
  start: (scene) => ({ w: startOf(scene) }),
  answer: answerWithExactSigns,
  isWrong,
  resizeStart,

  regions(scene, { w }, view) {
    const { edge, plus, minus } = boundary(scene, w, view);
    return { edge, areas: [minus, plus] };
  },
  projection: { axes: () => [t("plot.across"), t("plot.up")], positions: projectedPositions },
  marks: [runMarks, verdictMarks, handleMarks],
  handle: { place: handlePlace, drag: dragArrow },
  weightsView,

  weightNames: allWeightNames,
  weightsText: (scene, { w }) => tuple(w, scene.settings.x0),
  readout,
  rule,
  explain: explainStep,
  ending,
  whyInseparable,
  hint: nextHint,
  stepColumns,
  visitTable: { columns: visitColumns, outcome: visitOutcome, sentence: visitSentence },

  offers: [
    "proof",
    "visits",
    "dual",
    "choose",
    "predict",
    "pseudocode",
    "match",
    "arrows",
    "margin",
    "pictures",
    "lift",
  ],
  // The bound depends on the start, and an experiment's least squares are worked out on the server.
  mostUpdates: (scene, facts) =>
    scene.settings.start === LEAST_SQUARES ? null : mostUpdates(facts, startOf(scene), ruleOf(scene)),
};
