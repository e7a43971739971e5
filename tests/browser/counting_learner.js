/** A learner whose model is not a vector of weights: the perceptron in its dual form, with a count for each sample. */
import { halves } from "../../math/lines.js";
import { dot } from "../../math/vectors.js";
import { boundaryMarks, tints } from "../../plot/boundary-marks.js";
import { rich } from "../../ui/catalogue.js";

const lineOf = ({ x, y, settings }, { w: counts }) =>
  [0, 1, 2].map((i) => counts.reduce((sum, count, n) => sum + count * y[n] * [settings.x0, ...x[n]][i], 0));
const score = (scene, model, n) => dot(lineOf(scene, model), [1, ...scene.x[n]]);
const part = (title) => ({ title, words: [rich("counting.rule")] });

export const learner = {
  steps({ states, counts }) {
    let w = counts.map(() => 0);
    return states.map((state) => {
      if (state.t > 0) w = w.with(state.pick, w[state.pick] + 1);
      return { ...state, w };
    });
  },
  start: ({ y }) => ({ w: y.map(() => 0) }),
  answer: (run) => run.states.at(-1),
  isWrong: (scene, model, n) => scene.y[n] * score(scene, model, n) <= 0,
  regions(scene, model, view) {
    const { edge, plus, minus } = halves(lineOf(scene, model), view);
    return { edge, areas: [minus, plus] };
  },
  marks: [{ marks: (view) => ({ traces: tints(view), notes: [] }) }, { marks: boundaryMarks }],
  weightsView: () => ({ caption: [] }),
  weightNames: ({ y }) => y.map((_, n) => `count ${n + 1}`),
  weightsText: (_scene, { w }) => w.join(" "),
  readout: (scene, model, n) => new Text(`Score ${score(scene, model, n)}`),
  rule: () => [rich("counting.rule")],
  explain: (_run, step) => (step === 0 ? ["Start"] : ["Pick", "Count", "Result"]).map(part),
  ending: (run) => [`Counted ${run.updates}.`],
  stepColumns: () => [{ title: ["Counts"], cell: ({ w }) => w.join(" ") }],
  offers: [],
};
