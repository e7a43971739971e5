/** The task: one concrete case, and the goal. */
/** @import {Point} from "../../../math/types.js" */
/** @import {MarkSource} from "../../../plot/traces.js" */
/** @import {Screen} from "../types.js" */
import { latestRun } from "../../../app/selectors.js";
import { state } from "../../../app/store.js";
import { boundary } from "../../../learners/perceptron/boundary.js";
import { markers, region, stroke } from "../../../plot/traces.js";
import { mark, rich, t } from "../../../ui/catalogue.js";
import { make } from "../../../ui/dom.js";
import { observable } from "../../../ui/reactive.js";
import { controls, cursorMarks, paragraph, pointOf, sceneOf } from "../screen-parts.js";

/** @type {Point} */
const APPLICANT = [0.45, 0.4];
const NEIGHBOURS = 3;

function neighbours() {
  const distances = state.scene.x.map(([a, b]) => Math.hypot(a - APPLICANT[0], b - APPLICANT[1]));
  return [...distances.keys()].sort((m, n) => distances[m] - distances[n]).slice(0, NEIGHBOURS);
}

/** The mark that most of the neighbours have, and how many have it. */
function vote() {
  const sum = neighbours().reduce((total, n) => total + state.scene.y[n], 0);
  return { label: Math.sign(sum), count: (NEIGHBOURS + Math.abs(sum)) / 2 };
}

/** @returns {Screen} */
function approve() {
  const [local, change] = observable({ guess: 0 });
  const isRight = () => local.guess === vote().label;

  /** @type {MarkSource} */
  const guessMarks = {
    marks(view) {
      const run = latestRun();
      const line = run?.stop === "converged" && isRight() ? boundary(state.scene, run.answer, view) : null;
      const ties = local.guess ? neighbours().flatMap((n) => [APPLICANT, pointOf(n), null]) : [];
      return {
        traces: [
          region("plus", line?.plus ?? [], "plus-tint"),
          region("minus", line?.minus ?? [], "minus-tint"),
          stroke("boundary", line?.edge ?? [], "accent", 2.5),
          stroke("neighbours", ties, "muted", 1.2, "dot"),
          markers("applicant-glow", [APPLICANT], "circle", "glow", 34, 0),
          markers("applicant", [APPLICANT], "circle", "ink", 11, 0),
        ],
        labels: [{ from: APPLICANT, to: APPLICANT, text: t("lesson.approve.new"), colour: "ink" }],
        notes: [],
      };
    },
  };
  /** @param {number} guess @param {string} key */
  const option = (guess, key) =>
    make("button", { type: "button", onclick: () => change({ guess }) }, rich(`lesson.approve.${key}`));

  return {
    moment: sceneOf("first"),
    overrides: {
      marks: [guessMarks, cursorMarks],
      hideRings: true,
      axes: [t("lesson.approve.across"), t("lesson.approve.up")],
    },
    separable: true,
    controls: controls(option(1, "yes"), option(-1, "no")),
    words() {
      const working = [isRight() && paragraph("approve.line"), paragraph("approve.goal")];
      if (!local.guess) return { working };
      const [tone, { label, count }] = [isRight() ? "right" : "wrong", vote()];
      return {
        tone: isRight() ? "right" : "wrong",
        status: rich(`lesson.approve.${tone}`, { n: count, of: NEIGHBOURS, label: mark(label) }),
        working,
      };
    },
  };
}

export const theTask = [approve];
