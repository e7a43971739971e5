/** Without the weights: w is a sum of points, so counts and a measure of likeness can take its place. */
/** @import {MarkSource} from "../../../plot/traces.js" */
/** @import {NewPoints} from "../../../learners/kernel/new-points.js" */
/** @import {Screen} from "../types.js" */
import { loadWords } from "../../../app/on-demand.js";
import { atEnd, settledStep } from "../../../app/playback.js";
import { currentRun } from "../../../app/selectors.js";
import { ask } from "../../../app/service.js";
import { state } from "../../../app/store.js";
import { bump, countMarks, kernelMarks } from "../../../learners/kernel/marks.js";
import { countsAfter, isWrong, regions } from "../../../learners/kernel/model.js";
import { newMistakes, newPointMarks } from "../../../learners/kernel/new-points.js";
import { widthSlider } from "../../../learners/kernel/width.js";
import { termsOf } from "../../../math/kernels.js";
import { tuple } from "../../../math/numerals.js";
import { isZero } from "../../../math/vectors.js";
import { boundaryMarks, tints } from "../../../plot/boundary-marks.js";
import { markers, region, stroke } from "../../../plot/traces.js";
import { mark, rich, t } from "../../../ui/catalogue.js";
import { button } from "../../../ui/dom.js";
import { observable } from "../../../ui/reactive.js";
import {
  controls,
  cursorMarks,
  fetchScenes,
  formulas,
  onPick,
  paragraph,
  pointOf,
  sceneOf,
  unnumberedRun,
} from "../screen-parts.js";

const BUMPS = { learner: "kernel", kernel: "gaussian", x0: 0 };
const MISLABELLED = [6, 13, 24, 31];

/** @type {NewPoints} */
let newPoints;

export async function prepare() {
  [newPoints] = await Promise.all([
    ask("new_points", { scene: "moons" }),
    fetchScenes(["ring", "moons"]),
    loadWords("kernel"),
  ]);
}

/** @returns {Screen} */
function sum_of_points() {
  const counts = () => countsAfter(currentRun()?.states ?? [], state.scene.y.length, currentRun() ? settledStep() : 0);
  return {
    moment: sceneOf("first"),
    overrides: {
      marks: [unnumberedRun, { marks: (_view, pixel) => countMarks(counts(), pixel) }, cursorMarks],
      axes: [],
    },
    hasPlayer: true,
    separable: true,
    words() {
      const [run, terms] = [currentRun(), termsOf(state.scene, counts())];
      if (!run || terms.length === 0) return {};
      const sum = terms.map(({ at, times }) => `${times < 0 ? "−" : "+"} ${Math.abs(times)} × ${tuple(at, 1)}`);
      const w = tuple(run.states[settledStep()].w, 0);
      return {
        tone: atEnd() ? "right" : undefined,
        status: rich(`lesson.sum_of_points.${atEnd() ? "done" : "so_far"}`, { n: terms.length }),
        working: [
          formulas([sum.map((term) => term.replaceAll(" ", "\u00a0")).join(" "), `= ${w} = [new|*w*]`]),
          paragraph("sum_of_points.alike"),
        ],
      };
    },
  };
}

/** @returns {Screen} */
function bumps_by_hand() {
  const moment = sceneOf("ring", { ...BUMPS, gamma: 8 });
  const untouched = {
    model: { w: moment.scene.y.map(() => 0) },
    picked: /** @type {number | null} */ (null),
    wasRight: false,
  };
  const [local, change] = observable(untouched);
  const wrongRows = () => [...state.scene.y.keys()].filter((n) => isWrong(state.scene, local.model, n));
  /** @param {number} row */
  function correct(row) {
    const [{ w }, wasRight] = [local.model, !isWrong(state.scene, local.model, row)];
    change({ picked: row, wasRight, model: { w: wasRight ? w : w.with(row, w[row] + 1) } });
  }
  /** @type {MarkSource} */
  const byHand = {
    marks(view, pixel) {
      const { model } = local;
      const { edge, areas } = regions(state.scene, model, view);
      const counts = countMarks(model.w, pixel);
      const traces = [
        region("minus", areas[0], "minus-tint"),
        region("plus", areas[1], "plus-tint"),
        ...(local.picked === null || local.wasRight ? [] : bump(local.picked)),
        stroke("boundary", edge, "accent", 2.5),
        markers("wrong", isZero(model.w) ? [] : wrongRows().map(pointOf), "circle-open", "ink", 27, 1.2),
      ];
      return { ...counts, traces: [...traces, ...counts.traces] };
    },
  };
  return {
    moment,
    overrides: { marks: [byHand, cursorMarks], presses: [onPick(correct)], hideRings: true, axes: [] },
    controls: controls(button(t("lesson.bumps_by_hand.again"), () => change(untouched))),
    words() {
      const [{ picked, wasRight }, n] = [local, wrongRows().length];
      if (picked === null) return {};
      const label = state.scene.y[picked];
      const key = n === 0 ? "done" : wasRight ? "was_right" : label > 0 ? "raised" : "sunk";
      return {
        tone: n === 0 ? "right" : wasRight ? "wrong" : undefined,
        status: rich(`lesson.bumps_by_hand.${key}`, { n, label: mark(label) }),
        working: [paragraph("bumps_by_hand.tints")],
      };
    },
  };
}

/** @returns {Screen} */
function kernel_rule() {
  return {
    moment: sceneOf("moons"),
    overrides: { marks: [kernelMarks, cursorMarks], axes: [] },
    hasPlayer: true,
    words() {
      const [run, step] = [currentRun(), settledStep()];
      const working = [formulas([t("lesson.kernel_rule.formula")]), paragraph("kernel_rule.reading")];
      if (!run || step === 0) return { working };
      const { mistakes: n, w } = run.states[step];
      const values = { n, step, used: termsOf(state.scene, w).length, count: w.length };
      return {
        tone: n === 0 ? "right" : undefined,
        status: rich(`lesson.kernel_rule.${n === 0 ? "done" : "so_far"}`, values),
        working,
      };
    },
  };
}

/** @returns {Screen} */
function too_narrow() {
  const { scene, ...rest } = sceneOf(
    "moons",
    { gamma: 2, algorithm: "pocket", max_updates: 200 },
    Number.MAX_SAFE_INTEGER,
  );
  const y = scene.y.map((label, n) => (MISLABELLED.includes(n) ? -label : label));
  /** @type {MarkSource} */
  const picture = {
    marks(view) {
      const boundary = boundaryMarks(view).traces.filter(({ uid }) => uid === "boundary");
      const { traces, notes } = newPointMarks(newPoints);
      return { traces: [...tints(view), ...boundary, ...traces], notes };
    },
  };
  let fewest = Infinity;
  return {
    moment: { ...rest, scene: { ...scene, y, name: null } },
    overrides: { marks: [picture, cursorMarks], axes: [] },
    hasPlayer: true,
    controls: controls(widthSlider()),
    values: { flipped: MISLABELLED.length, count: newPoints.y.length },
    words() {
      const run = currentRun();
      if (!run || !atEnd()) return { status: t("lesson.too_narrow.play") };
      const values = { old: run.answer_mistakes, n: newMistakes(newPoints).length, count: newPoints.y.length };
      fewest = Math.min(fewest, values.n);
      const isOverfitted = values.old === 0 && values.n > fewest;
      return {
        tone: isOverfitted ? "right" : undefined,
        status: rich("lesson.too_narrow.errors", values),
        working: [isOverfitted && paragraph("too_narrow.overfitted", { fewest })],
      };
    },
  };
}

export const screens = [sum_of_points, bumps_by_hand, kernel_rule, too_narrow];
