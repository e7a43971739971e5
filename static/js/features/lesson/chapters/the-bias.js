/** A bias: why a line must be able to leave the centre, and how one more coordinate lets it. */
/** @import {Settings} from "../../../ui/boot.js" */
/** @import {Screen} from "../types.js" */
import { modelOnScreen, settledStep } from "../../../app/playback.js";
import { features, newScene } from "../../../app/scene.js";
import { currentRun } from "../../../app/selectors.js";
import { moveStart } from "../../../app/setting-edits.js";
import { state } from "../../../app/store.js";
import { dragArrow, handleMarks } from "../../../learners/perceptron/arrow-handle.js";
import { runMarks } from "../../../learners/perceptron/run-marks.js";
import { scoreOf } from "../../../learners/perceptron/scores.js";
import { exact, factor, tuple } from "../../../math/numerals.js";
import { HOME } from "../../../math/view.js";
import { mark, t } from "../../../ui/catalogue.js";
import { make } from "../../../ui/dom.js";
import {
  chosenMarks,
  controls,
  cursorMarks,
  formulas,
  invitingHandle,
  lastTouched,
  paragraph,
  unnumberedRun,
  wrongRows,
} from "../screen-parts.js";
import { stillWrong } from "./the-arrow.js";
import { runSoFar } from "./until-none.js";

const START = [0, 0.5, 0.5];
/** A ○ and then a ✕, in turn. The ✕s lie between the centre and the ○s. */
// biome-ignore format: one pair to a line
const POINTS = [
  [0.45, 0.9], [0.15, 0.45],
  [0.9, 0.45], [0.45, 0.15],
  [0.9, 0.9], [-0.25, 0.2],
  [0.25, 1], [-0.3, 0.6],
  [1, 0.2], [0.6, -0.25],
];

/** @param {Partial<Settings>} settings */
export const offCentre = (settings) => ({
  scene: newScene({ x: POINTS, y: POINTS.map((_, n) => (n % 2 ? -1 : 1)), settings }),
  view: HOME,
  step: 0,
});

/** @returns {Screen} */
function pinned() {
  const start = [0, 0.3, -0.5];
  /** The quarters of the plane that the arrow has pointed into. */
  const quarters = new Set();
  return {
    moment: offCentre({ x0: 0, start, max_updates: 0 }),
    overrides: { marks: [unnumberedRun, invitingHandle, cursorMarks], presses: [dragArrow], axes: [] },
    separable: false,
    words() {
      const { w } = modelOnScreen();
      quarters.add(String([w[1] > 0, w[2] > 0]));
      if (String(w) === String(start)) return stillWrong();
      const working = [paragraph("pinned.why"), paragraph("pinned.so")];
      if (quarters.size < 4) return { ...stillWrong(), working };
      return { tone: "right", status: t("lesson.pinned.found"), working };
    },
  };
}

/** @returns {Screen} */
function slide() {
  const touched = lastTouched();
  const row = () => touched() ?? 1;
  const slider = make("input", { type: "range", min: -1, max: 1, step: 0.02, value: START[0] });
  slider.oninput = () => moveStart(modelOnScreen().w.with(0, slider.valueAsNumber));
  return {
    moment: offCentre({ start: START, max_updates: 0 }),
    overrides: { marks: [unnumberedRun, chosenMarks(row), handleMarks, cursorMarks], presses: [dragArrow], axes: [] },
    separable: true,
    controls: controls(make("label", { className: "slider" }, t("lesson.slide.slider"), slider)),
    words() {
      const [weights, x] = [modelOnScreen(), features(state.scene, row())];
      const [bias, a, b] = weights.w;
      slider.valueAsNumber = bias;
      const sum = `[boundary|${exact(bias)}] + [new|${factor(a)}] × ${factor(x[1])} + [new|${factor(b)}] × ${factor(x[2])}`;
      const score = formulas([`{score} = ${sum} = **${exact(scoreOf(state.scene, weights, row()))}**`], {
        score: t("lesson.slide.score"),
      });
      return { ...stillWrong(), working: [score, paragraph("slide.name", { bias: exact(bias) })] };
    },
  };
}

/** @returns {Screen} */
function same_rule() {
  function update() {
    const [run, step] = [currentRun(), settledStep()];
    if (!run || step === 0) return [formulas([`[new|*w*_0 = ${tuple(modelOnScreen().w, 1)}]`])];
    const [old, { w, pick }] = run.states.slice(step - 1, step + 1);
    const y = run.scene.y[pick];
    const sign = y > 0 ? "+" : "−";
    const lines = [
      `[new|*w*_{step}] = [old|*w*_{before}] ${sign} [step lit|*x*_{row}]`,
      `= [old|${tuple(old.w, 1)}] ${sign} [step lit|${tuple(features(run.scene, pick), 1)}] = [new|${tuple(w, 1)}]`,
    ];
    return [
      formulas(lines, { step, before: step - 1, row: pick + 1 }),
      paragraph(y > 0 ? "same_rule.up" : "same_rule.down", { label: mark(y), from: exact(old.w[0]), to: exact(w[0]) }),
    ];
  }
  return {
    moment: offCentre({}),
    overrides: { marks: [runMarks, cursorMarks], axes: [] },
    hasPlayer: true,
    separable: true,
    words: () => ({ ...runSoFar(), working: [...update(), wrongRows().length === 0 && paragraph("same_rule.proof")] }),
  };
}

export const aBias = [pinned, slide, same_rule];
