/** Noise and Pocket: one bad label keeps PLA going for ever, so keep the best line seen. */
/** @import {MarkSource} from "../../../plot/traces.js" */
/** @import {Settings} from "../../../ui/boot.js" */
/** @import {Screen} from "../types.js" */

import { atEnd, furthestStepSeen, settledStep, togglePlay } from "../../../app/playback.js";
import { flipLabel } from "../../../app/point-edits.js";
import { currentRun } from "../../../app/selectors.js";
import { state } from "../../../app/store.js";
import { boundary } from "../../../learners/perceptron/boundary.js";
import { runMarks } from "../../../learners/perceptron/run-marks.js";
import { bestDirection } from "../../../math/best-direction.js";
import { markers, stroke } from "../../../plot/traces.js";
import { rich, t } from "../../../ui/catalogue.js";
import { button, make } from "../../../ui/dom.js";
import { observable } from "../../../ui/reactive.js";
import { controls, cursorMarks, onPick, paragraph, pointOf, sceneOf, wrongRows } from "../screen-parts.js";
import { runSoFar } from "./until-none.js";

const DEEP_INSIDE = [0.3, 0.35];
const FEW_UPDATES = 12;

/** The first scene, with one more point among the ○s. @param {number} label @param {Partial<Settings>} settings */
function withOneMore(label, settings) {
  const { scene, ...rest } = sceneOf("first", settings);
  return { ...rest, scene: { ...scene, name: null, x: [...scene.x, DEEP_INSIDE], y: [...scene.y, label] } };
}

/** The mistakes of each line so far, with one of them marked. @param {number | null} kept */
function tally(kept) {
  const counts = (currentRun()?.states.slice(1, furthestStepSeen() + 1) ?? []).map(({ t: step, mistakes }) =>
    make(
      "li",
      { className: step === kept ? "kept" : "", ariaCurrent: step === settledStep() ? "step" : null },
      String(mistakes),
    ),
  );
  return counts.length > 0 && make("div", { className: "tally" }, paragraph("tally"), make("ol", {}, ...counts));
}

/** @returns {Screen} */
function bad_label() {
  const moment = withOneMore(1, { max_updates: 100 });
  const row = moment.scene.y.length - 1;
  const isFlipped = () => state.scene.y[row] < 0;
  function flip() {
    flipLabel(row);
    togglePlay();
  }
  /** @type {MarkSource} */
  const suspect = {
    marks: () => ({
      traces: [markers("suspect", [pointOf(row)], "square-open", "blame", 34, 2)],
      labels: state.past.length
        ? []
        : [{ from: pointOf(row), to: pointOf(row), text: t("lesson.bad_label.this"), colour: "blame" }],
      notes: [],
    }),
  };
  return {
    moment,
    overrides: {
      marks: [runMarks, suspect, cursorMarks],
      presses: [onPick((picked) => picked === row && flip())],
      axes: [],
    },
    hasPlayer: true,
    get separable() {
      return isFlipped() ? false : undefined;
    },
    controls: controls(button(t("lesson.bad_label.flip"), flip, { className: "once" })),
    words: () => ({
      status: runSoFar().status, // a run that stops is not what the task asks for
      working: isFlipped()
        ? [paragraph("bad_label.never"), atEnd() && paragraph("bad_label.cut", { step: state.step })]
        : [],
    }),
  };
}

/** @returns {Screen} */
function keep_the_best() {
  const [local, change] = observable({
    kept: /** @type {number | null} */ (null),
    refused: -1,
    scene: /** @type {unknown} */ (null),
  });
  const kept = () =>
    local.scene === state.scene && local.kept !== null ? currentRun()?.states[local.kept] : undefined;
  const now = () => currentRun()?.states[settledStep()];
  const isBetter = () => Number(now()?.mistakes) < (kept()?.mistakes ?? Infinity);
  function keep() {
    const step = settledStep();
    change(step > 0 && isBetter() ? { kept: step, refused: -1, scene: state.scene } : { refused: step });
  }
  /** @type {MarkSource} */
  const keptLine = {
    marks(view) {
      const w = kept()?.w;
      return { traces: [stroke("pocket", w ? boundary(state.scene, w, view).edge : [], "pocket-glow", 8)], notes: [] };
    },
  };
  /** @returns {[string, ("right" | "wrong")?]} */
  function situation() {
    const [step, mine] = [settledStep(), kept()];
    if (step === 0) return ["begin"];
    if (local.refused === step && mine?.t !== step) return ["no_better", "wrong"];
    if (atEnd() && mine && mine.mistakes === fewest()) return ["best", "right"];
    const hasMissedOne = mine?.t === step ? mine.mistakes > fewest() : atEnd() && !isBetter();
    if (hasMissedOne) return ["missed", "wrong"];
    return mine?.t === step ? ["kept", "right"] : [mine ? "compare" : "nothing_yet"];
  }
  const soFar = () => currentRun()?.states.slice(0, settledStep() + 1) ?? [];
  const fewest = () => Math.min(...soFar().map(({ mistakes }) => mistakes));
  return {
    moment: withOneMore(-1, { max_updates: FEW_UPDATES }),
    overrides: { marks: [keptLine, runMarks, cursorMarks], axes: [] },
    hasPlayer: true,
    separable: false,
    controls: controls(button(t("lesson.keep_the_best.keep"), keep)),
    words() {
      const [key, tone] = situation();
      const values = { n: now()?.mistakes ?? 0, kept: kept()?.mistakes ?? 0, fewest: fewest() };
      const hasMovedOn = Number(kept()?.t) < settledStep();
      return {
        tone,
        status: rich(`lesson.keep_the_best.${key}`, values),
        working: [tally(kept()?.t ?? null), hasMovedOn && paragraph("keep_the_best.copy")],
      };
    },
  };
}

/** @returns {Screen} */
function pocket() {
  /** At the end, a line through the centre that beats the pocket's, if there is one. */
  function better() {
    const w = [0, ...bestDirection(state.scene.x, state.scene.y)];
    const n = wrongRows({ w }).length;
    return atEnd() && n < Number(currentRun()?.answer_mistakes) ? { w, n } : null;
  }
  /** @type {MarkSource} */
  const betterLine = {
    marks(view) {
      const line = atEnd() && better();
      return {
        traces: [stroke("better", line ? boundary(state.scene, line.w, view).edge : [], "ink", 1.5, "dot")],
        notes: [],
      };
    },
  };
  return {
    moment: withOneMore(-1, { max_updates: FEW_UPDATES, algorithm: "pocket" }),
    overrides: { marks: [runMarks, betterLine, cursorMarks], axes: [] },
    hasPlayer: true,
    separable: false,
    words() {
      const states = currentRun()?.states;
      if (!states || settledStep() === 0) return {};
      const { mistakes, pocket_t } = states[settledStep()];
      const [values, line] = [{ n: mistakes, kept: states[pocket_t].mistakes, step: pocket_t }, better()];
      return {
        tone: atEnd() ? "right" : undefined,
        status: rich(atEnd() ? "lesson.pocket.answer" : "lesson.pocket.so_far", values),
        working: [
          tally(pocket_t),
          atEnd() && paragraph(line ? "pocket.not_best" : "pocket.lucky", { n: line?.n ?? 0 }),
        ],
      };
    },
  };
}

export const noiseAndPocket = [bad_label, keep_the_best, pocket];
