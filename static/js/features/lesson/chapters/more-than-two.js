/** More than two: an arrow for each class, where their borders lie, and the rule that moves two arrows at once. */
/** @import {Point} from "../../../math/types.js" */
/** @import {MarkSource} from "../../../plot/traces.js" */
/** @import {Screen} from "../types.js" */
import { instant } from "../../../app/instant.js";
import { loadLearner } from "../../../app/learner.js";
import { goTo, modelOnScreen, settledStep, togglePlay } from "../../../app/playback.js";
import { swapRows } from "../../../app/point-edits.js";
import { currentRun } from "../../../app/selectors.js";
import { moveStart } from "../../../app/setting-edits.js";
import { state } from "../../../app/store.js";
import { dragArrow, handleMarks } from "../../../learners/multiclass/handles.js";
import { arrowFrame, runMarks } from "../../../learners/multiclass/marks.js";
import { weightRows } from "../../../learners/multiclass/models.js";
import { isWrong, predicted } from "../../../learners/multiclass/scores.js";
import { scoreList, updateFormula, winner } from "../../../learners/multiclass/sentences.js";
import { between, halves } from "../../../math/lines.js";
import { tuple } from "../../../math/numerals.js";
import { arrow } from "../../../math/shapes.js";
import { isZero } from "../../../math/vectors.js";
import { markers, solid, stroke } from "../../../plot/traces.js";
import { mark, rich, t } from "../../../ui/catalogue.js";
import { button, make } from "../../../ui/dom.js";
import { observable } from "../../../ui/reactive.js";
import {
  controls,
  cursorMarks,
  fetchScenes,
  formulas,
  lastTouched,
  onceRunIsHere,
  onPick,
  paragraph,
  pointOf,
  sceneOf,
} from "../screen-parts.js";

const SCENE = "three-classes";
const [CROSS, CIRCLE, TRIANGLE] = [0, 1, 2];
const ASTRAY = [0, -0.6, 0.4, 0, 0.5, 0.35, 0, 0, -0.5]; // weights that get a few points of each class wrong
const RIGHT = [0, -0.55, -0.25, 0, 0, 0.65, 0, 0.6, -0.3];

const wrongRows = () => [...state.scene.y.keys()].filter((n) => isWrong(state.scene, modelOnScreen(), n));

/** The three scores of a point, and which class wins it. @param {number} row */
function scoresOfPoint(row) {
  const [{ scene }, model] = [state, modelOnScreen()];
  const values = { label: mark(scene.y[row]), scores: scoreList(scene, model, row) };
  return make("p", {}, rich("lesson.three_arrows.scores", values), " ", winner(scene, model, row));
}

/** The update on screen, written out. */
function lastUpdate() {
  const [run, step] = [currentRun(), settledStep()];
  const formula = run && step > 0 && updateFormula(run, step, "*x*");
  return formula && make("div", { className: "formulas math" }, make("p", {}, formula));
}

/** @returns {Screen} */
function three_arrows() {
  const touched = lastTouched();
  return {
    moment: sceneOf(SCENE, { start: ASTRAY, max_updates: 0 }),
    overrides: { marks: [runMarks, handleMarks, cursorMarks], presses: [dragArrow], axes: [] },
    separable: true,
    words() {
      const [n, row] = [wrongRows().length, touched()];
      return {
        tone: n === 0 ? "right" : undefined,
        status: rich(`lesson.three_arrows.${n === 0 ? "none" : "some"}`, { n, count: state.scene.y.length }),
        working: [row === null ? paragraph("three_arrows.touch") : scoresOfPoint(row)],
      };
    },
  };
}

/** The weights of ○ and △, and the first less the second. */
function circleAndTriangle() {
  const rows = weightRows(state.scene, instant().drawn.w);
  return [rows[CIRCLE], rows[TRIANGLE], rows[CIRCLE].map((weight, i) => weight - rows[TRIANGLE][i])];
}

/** The arrow from one tip to the other, the line on which the two score alike, and the right angle between them. @type {MarkSource} */
const differenceMarks = {
  marks(view, pixel) {
    const [circle, triangle, difference] = circleAndTriangle();
    if (isZero(difference)) return { traces: [], notes: [] };
    const [from, to] = [triangle, circle].map((w) => arrowFrame(view).tip(w));
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const foot = between(from, to, -(from[0] * dx + from[1] * dy) / (dx ** 2 + dy ** 2));
    const side = (12 * pixel) / Math.hypot(dx, dy);
    /** @param {number} along @param {number} across @returns {Point} */
    const corner = (along, across) => [
      foot[0] + side * (along * dx + across * dy),
      foot[1] + side * (along * dy - across * dx),
    ];
    return {
      traces: [
        stroke("level", halves(difference, view).edge, "muted", 1.2, "dot"),
        stroke("reach", [from, foot], "muted", 1.2, "dot"),
        stroke("right-angle", [corner(1, 0), corner(1, 1), corner(0, 1)], "ink", 1.2),
        solid("difference", arrow(from, to, 12 * pixel), "ink", 1.5),
      ],
      labels: [{ from, to, text: t("lesson.border.difference"), colour: "ink" }],
      notes: [],
    };
  },
};

/** @returns {Screen} */
const border = () => ({
  moment: sceneOf(SCENE, { start: RIGHT, max_updates: 0 }),
  overrides: { marks: [runMarks, differenceMarks, handleMarks, cursorMarks], presses: [dragArrow], axes: [] },
  words() {
    const weights = circleAndTriangle();
    const [circle, triangle, difference] = weights.map((w) => tuple(w, 0));
    const hasMoved = String(state.scene.settings.start) !== String(RIGHT);
    const isSame = isZero(weights[2]);
    return {
      tone: hasMoved && !isSame ? "right" : undefined,
      status: hasMoved && rich(`lesson.border.${isSame ? "same" : "square"}`),
      working: [
        formulas(["*w*_(○) − *w*_(△) = {circle} − {triangle} = {difference}"], { circle, triangle, difference }),
        paragraph("border.why"),
      ],
    };
  },
});

/** @returns {Screen} */
function gain_and_lose() {
  const [local, change] = observable({
    /** @type {number | null} */ row: null,
    /** @type {"gains" | "loses"} */ question: "gains",
    /** @type {number | null} The class of the last wrong answer. */ refused: null,
  });
  const picked = () => (local.row !== null && wrongRows().includes(local.row) ? local.row : null);
  /** @param {number} row */
  function pick(row) {
    goTo(settledStep());
    if (state.step > 0) moveStart(modelOnScreen().w);
    change({ row, question: "gains", refused: null });
  }
  /** @param {number} k */
  function answer(k) {
    const row = picked();
    if (row === null) return;
    const right = local.question === "gains" ? state.scene.y[row] : predicted(state.scene, modelOnScreen(), row);
    if (k !== right) return change({ refused: k });
    if (local.question === "gains") return change({ question: "loses", refused: null });
    change({ row: null, refused: null });
    swapRows(0, row); // the run corrects its first mistake
    onceRunIsHere(togglePlay);
  }
  const buttons = [CROSS, CIRCLE, TRIANGLE].map((k) => {
    const choice = button("", () => answer(k));
    choice.append(rich("lesson.gain_and_lose.arrow", { label: mark(k) }));
    return choice;
  });
  /** @type {MarkSource} */
  const pickedMarks = {
    marks() {
      const row = picked();
      return {
        traces: [markers("chosen", row === null ? [] : [pointOf(row)], "circle-open", "glow", 25, 9)],
        notes: [],
      };
    },
  };
  return {
    moment: sceneOf(SCENE, { start: ASTRAY, max_updates: 1 }),
    overrides: { marks: [runMarks, pickedMarks, cursorMarks], presses: [onPick(pick)], axes: [] },
    separable: true,
    controls: controls(...buttons),
    words() {
      const [row, n] = [picked(), wrongRows().length];
      for (const choice of buttons) choice.disabled = row === null;
      if (row !== null) {
        const { question, refused } = local;
        const values = { label: mark(state.scene.y[row]), chosen: mark(refused ?? 0) };
        const status = rich(`lesson.gain_and_lose.${refused === null ? "" : "not_"}${question}`, values);
        return { tone: refused === null ? undefined : "wrong", status, working: [scoresOfPoint(row)] };
      }
      if (local.row !== null && n > 0)
        return { status: rich("lesson.already_right", { label: mark(state.scene.y[local.row]) }) };
      if (settledStep() === 0 && n > 0) return {};
      const status = rich(`lesson.gain_and_lose.${n === 0 ? "none" : "moved"}`, { n });
      return { tone: "right", status, working: [lastUpdate()] };
    },
  };
}

/** @returns {Screen} */
const rule_twice = () => ({
  moment: sceneOf(SCENE),
  overrides: { marks: [runMarks, cursorMarks], axes: [] },
  hasPlayer: true,
  separable: true,
  words() {
    const [step, n] = [settledStep(), wrongRows().length];
    return {
      tone: n === 0 ? "right" : undefined,
      status: step > 0 && rich(n === 0 ? "lesson.done" : "lesson.so_far", { step, n, count: state.scene.y.length }),
      working: [lastUpdate(), n === 0 && paragraph("rule_twice.two")],
    };
  },
});

export const screens = [three_arrows, border, gain_and_lose, rule_twice];

export const prepare = () => Promise.all([fetchScenes([SCENE]), loadLearner("multiclass")]);
