/** Until none is wrong: a whole run by hand, and then by itself. */
/** @import {MarkSource} from "../../../plot/traces.js" */
/** @import {Screen, Words} from "../types.js" */
import { first, goTo, modelOnScreen, settledStep } from "../../../app/playback.js";
import { currentRun } from "../../../app/selectors.js";
import { state } from "../../../app/store.js";
import { boundary } from "../../../learners/perceptron/boundary.js";
import { runMarks } from "../../../learners/perceptron/run-marks.js";
import { tuple } from "../../../math/numerals.js";
import { degreesBetween } from "../../../math/vectors.js";
import { stroke } from "../../../plot/traces.js";
import { rich, t } from "../../../ui/catalogue.js";
import { button } from "../../../ui/dom.js";
import { observable } from "../../../ui/reactive.js";
import { choose } from "../../modes/choose.js";
import { pseudocode } from "../../player/pseudocode.js";
import {
  controls,
  cursorMarks,
  formulas,
  onceRunIsHere,
  onPick,
  paragraph,
  sceneOf,
  wrongRows,
} from "../screen-parts.js";
import { alreadyRight } from "./correction.js";

/** The update that last settled on screen, multiplied out. */
function lastUpdate() {
  const [run, step] = [currentRun(), settledStep()];
  if (!run || step === 0) return null;
  const { w, pick } = run.states[step];
  const sum = `[old|*w*_{before}] ${run.scene.y[pick] > 0 ? "+" : "−"} [step lit|*x*_{row}]`;
  return formulas([`[new|*w*_{step}] = ${sum} = [new|${tuple(w, run.scene.settings.x0)}]`], {
    step,
    before: step - 1,
    row: pick + 1,
  });
}

/** How a run that plays by itself is going. @returns {Words} */
export function runSoFar() {
  const [step, n] = [settledStep(), wrongRows().length];
  if (n === 0) return { tone: "right", status: rich("lesson.done", { step }) };
  return { status: step > 0 && rich("lesson.so_far", { step, n, count: state.scene.y.length }) };
}

/** @returns {Screen} */
function your_turn() {
  const [local, change] = observable({
    refused: /** @type {number | null} */ (null),
    earlier: /** @type {{w: number[], step: number, x: number[][]} | null} */ (null),
  });
  const earlier = () => (local.earlier?.x === state.scene.x ? local.earlier : null);
  /** @param {number} row */
  function pick(row) {
    // A pick in mid-update is meant for the rings that are on screen.
    goTo(settledStep());
    const isWrong = wrongRows().includes(row);
    change({ refused: isWrong ? null : row });
    if (isWrong) choose(row);
  }
  function startAgain() {
    const found =
      wrongRows().length === 0 ? { w: modelOnScreen().w, step: settledStep(), x: state.scene.x } : earlier();
    first();
    change({ refused: null, earlier: found });
  }
  /** @type {MarkSource} */
  const earlierLine = {
    marks(view) {
      const line = earlier();
      return {
        traces: [stroke("earlier", line ? boundary(state.scene, line.w, view).edge : [], "ink", 1.5, "longdashdot")],
        notes: [line && t("lesson.your_turn.earlier")],
      };
    },
  };
  /** What the last pick shows. */
  function finding() {
    const [run, step, before] = [currentRun(), settledStep(), earlier()];
    if (!run || step === 0) return null;
    const [was, is] = [step - 1, step].map((at) => wrongRows(run.states[at]));
    const broken = is.filter((row) => !was.includes(row)).length;
    if (is.length === 0 && !before) return paragraph("your_turn.try_another");
    if (is.length === 0 && before) {
      const isSame = String(before.w) === String(run.states[step].w);
      return paragraph(`your_turn.${isSame ? "same" : "other"}`, {
        step: before.step,
        angle: degreesBetween(before.w, run.states[step].w),
      });
    }
    return step === 1 ? paragraph("your_turn.first") : broken > 0 && paragraph("your_turn.broke", { n: broken });
  }
  return {
    moment: sceneOf("first"),
    overrides: {
      marks: [runMarks, earlierLine, cursorMarks],
      presses: [onPick((row) => onceRunIsHere(() => pick(row)))],
      axes: [],
    },
    separable: true,
    controls: controls(button(t("lesson.again"), startAgain)),
    words() {
      const isRefused = local.refused !== null && wrongRows().length > 0 && !wrongRows().includes(local.refused);
      return { ...(isRefused ? alreadyRight(Number(local.refused)) : runSoFar()), working: [lastUpdate(), finding()] };
    },
  };
}

/** @returns {Screen} */
function let_it_run() {
  return {
    moment: sceneOf("first"),
    overrides: { marks: [runMarks, cursorMarks], axes: [] },
    hasPlayer: true,
    separable: true,
    aside: pseudocode(),
    words: () => ({ ...runSoFar(), working: [wrongRows().length === 0 && paragraph("let_it_run.luck")] }),
  };
}

export const untilNoneIsWrong = [your_turn, let_it_run];
