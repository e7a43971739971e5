/** The arrow: w sets the line, the score tells the side, and the label tells right from wrong. */
/** @import {Screen, Words} from "../types.js" */

import { modelOnScreen } from "../../../app/playback.js";
import { state } from "../../../app/store.js";
import { dragArrow, handleMarks } from "../../../learners/perceptron/arrow-handle.js";
import { isWrong, scoreOf } from "../../../learners/perceptron/scores.js";
import { exact, factor, tuple } from "../../../math/numerals.js";
import { isZero } from "../../../math/vectors.js";
import { mark, rich } from "../../../ui/catalogue.js";
import {
  chosenMarks,
  cursorMarks,
  formulas,
  invitingHandle,
  lastTouched,
  paragraph,
  sceneOf,
  unnumberedRun,
  wrongRows,
} from "../screen-parts.js";

const askew = () => sceneOf("first", { start: [0, 0.6, 0.1], max_updates: 0 });

/** How the search for a line by hand is going. @returns {Words} */
export function stillWrong() {
  const [n, count] = [wrongRows().length, state.scene.y.length];
  if (isZero(modelOnScreen().w.slice(1))) return { status: rich("lesson.arrow.no_arrow") };
  return n
    ? { status: rich("lesson.arrow.some", { n, count }) }
    : { tone: "right", status: rich("lesson.arrow.none", { count }) };
}

/** @returns {Screen} */
function arrow() {
  return {
    moment: askew(),
    overrides: { marks: [unnumberedRun, invitingHandle, cursorMarks], presses: [dragArrow], axes: [] },
    separable: true,
    words: () => ({ ...stillWrong(), working: [paragraph("arrow.weights", { w: tuple(modelOnScreen().w, 0) })] }),
  };
}

/**
 * A screen on which the student touches points of two kinds.
 * @param {string} name @param {(row: number) => boolean} kindOf @param {(row: number) => HTMLElement[]} explain @returns {Screen}
 */
function touching(name, kindOf, explain) {
  const [touched, kinds] = [lastTouched(), new Set()];
  return {
    moment: askew(),
    overrides: {
      marks: [unnumberedRun, chosenMarks(touched), handleMarks, cursorMarks],
      presses: [dragArrow],
      axes: [],
    },
    words() {
      const row = touched();
      if (row === null) return { status: rich("lesson.how_to_touch") };
      kinds.add(kindOf(row));
      const status = rich(`lesson.${name}.${kinds.size === 2 ? "both" : "one"}`);
      return { status, tone: kinds.size === 2 ? "right" : undefined, working: explain(row) };
    },
  };
}

/** @param {number} row */
const scoreAt = (row) => scoreOf(state.scene, modelOnScreen(), row);
/** @param {number} row */
const isWrongAt = (row) => isWrong(state.scene, modelOnScreen(), row);

const score = () =>
  touching(
    "score",
    (row) => scoreAt(row) > 0,
    (row) => {
      const [{ w }, x, value] = [modelOnScreen(), state.scene.x[row], scoreAt(row)];
      const [a, b, c, d] = [w[1], x[0], w[2], x[1]].map(factor);
      const kind = value === 0 ? "zero" : isWrongAt(row) ? "wrong" : "right";
      return [
        formulas([
          `[new|*w* = ${tuple(w, 0)}]\u2003[vector chosen|*x* = ${tuple(x, 1)}]`,
          `[new|*w*]ᵀ[vector chosen|*x*] = [new|${a}] × [vector chosen|${b}] + [new|${c}] × [vector chosen|${d}] = **${exact(value)}**`,
        ]),
        paragraph(`score.${kind}`, {
          sign: rich(value > 0 ? "lesson.positive" : "lesson.negative"),
          side: mark(Math.sign(value)),
          label: mark(state.scene.y[row]),
        }),
      ];
    },
  );

const label = () =>
  touching("label", isWrongAt, (row) => {
    const [y, value] = [state.scene.y[row], scoreAt(row)];
    const product = `${y > 0 ? "(+1)" : "(−1)"} × ${factor(value)} = **${exact(y * value)}**`;
    return [
      formulas([`[chosen|y] × {score} = ${product}`], { score: rich("lesson.slide.score") }),
      paragraph(isWrongAt(row) ? "label.wrong" : "label.right", { label: mark(y), y: y > 0 ? "+1" : "−1" }),
    ];
  });

export const theArrow = [arrow, score, label];
