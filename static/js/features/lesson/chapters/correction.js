/** One correction: which way to move w, doing it by hand, and what it gains. */
/** @import {Run} from "../../../app/types.js" */
/** @import {MarkSource} from "../../../plot/traces.js" */
/** @import {Screen, Words} from "../types.js" */
import { first, modelOnScreen, next } from "../../../app/playback.js";
import { features, startOf } from "../../../app/scene.js";
import { currentRun } from "../../../app/selectors.js";
import { moveStart } from "../../../app/setting-edits.js";
import { state } from "../../../app/store.js";
import { arrowFrame } from "../../../learners/perceptron/arrow-marks.js";
import { runMarks } from "../../../learners/perceptron/run-marks.js";
import { scoreOf } from "../../../learners/perceptron/scores.js";
import { exact, factor, tuple } from "../../../math/numerals.js";
import { arrow } from "../../../math/shapes.js";
import { diagnose } from "../../../math/slips.js";
import { degreesBetween, dot } from "../../../math/vectors.js";
import { solid, stroke } from "../../../plot/traces.js";
import { boot } from "../../../ui/boot.js";
import { mark, notation, rich, t } from "../../../ui/catalogue.js";
import { button, make } from "../../../ui/dom.js";
import { messageOf } from "../../../ui/notice.js";
import { parseNumber } from "../../../ui/number-input.js";
import { observable } from "../../../ui/reactive.js";
import { choose } from "../../modes/choose.js";
import { derivation } from "../../proof/steps.js";
import {
  chosenMarks,
  controls,
  cursorMarks,
  edited,
  formulas,
  onceRunIsHere,
  onPick,
  paragraph,
  sceneOf,
  unnumberedRun,
  wrongRows,
} from "../screen-parts.js";

const RULE = "[new|*w*] ← [old|*w*] + [step|y*x*]";

/** @param {number[]} w */
const oneUpdateFrom = (w) => sceneOf("first", { start: [0, ...w], max_updates: 1 });

/** The start, a point, and its label: all that one update needs. @param {number} row */
const given = (row) => ({ w: startOf(state.scene), x: features(state.scene, row), y: state.scene.y[row] });

/** @param {number} row */
const wasWrong = (row) => wrongRows({ w: startOf(state.scene) }).includes(row);

/** The update that is on screen, if one is. */
const updateOnScreen = () => (state.step === 1 ? currentRun()?.states[1] : undefined);

/** The student picks among the rings on screen, so after an update the new arrow becomes the start. */
function continueFromScreen() {
  if (state.step > 0) moveStart(modelOnScreen().w);
}

/** A button that brings back the screen's first arrow. @param {number[]} w @param {() => void} forgetPick */
function startAgain(w, forgetPick) {
  return button(t("lesson.again"), () => {
    moveStart([0, ...w]);
    forgetPick();
  });
}

/** @param {number} row @returns {Words} */
export const alreadyRight = (row) => ({
  tone: "wrong",
  status: rich("lesson.already_right", { label: mark(state.scene.y[row]) }),
});

/** Where a wrong answer would have put w. @param {() => number[] | null} where @returns {MarkSource} */
const slipMarks = (where) => ({
  marks(view, pixel) {
    const [w, { tail, tip }] = [where(), arrowFrame(view)];
    if (!w) return { traces: [], notes: [] };
    return {
      traces: [
        stroke("slip-step", [tip(startOf(state.scene)), tip(w)], "blame", 1.2, "dot"),
        solid("slip", arrow(tail, tip(w), 14 * pixel), "blame", 2),
      ],
      labels: [{ from: tail, to: tip(w), text: t("lesson.yours"), colour: "blame" }],
      notes: [],
    };
  },
});

/** @returns {Screen} */
function direction() {
  const start = [0.45, 0.1];
  const [local, change] = observable({ row: /** @type {number | null} */ (null), sign: 0 });
  const picked = () => (local.row !== null && wasWrong(local.row) ? local.row : null);
  /** w with the picked point added or subtracted, as the student said. */
  function moved() {
    const row = picked();
    return row === null || !local.sign ? null : given(row).w.map((value, i) => value + local.sign * given(row).x[i]);
  }
  const isSlip = () => local.row !== null && local.sign === -state.scene.y[local.row];
  /** @param {number} sign */
  function answer(sign) {
    const row = picked();
    first();
    change({ sign });
    if (row !== null && !isSlip()) onceRunIsHere(() => local.row === row && !isSlip() && choose(row));
  }
  /** @param {number} row */
  function pick(row) {
    continueFromScreen();
    change({ row, sign: 0 });
  }
  const again = startAgain(start, () => change({ row: null, sign: 0 }));
  const options = [1, -1].map((sign) =>
    button(t(`lesson.direction.${sign > 0 ? "add" : "subtract"}`), () => answer(sign)),
  );

  return {
    moment: oneUpdateFrom(start),
    overrides: {
      marks: [
        runMarksWithOldAndNew,
        chosenMarks(() => (state.step ? null : picked())),
        slipMarks(() => (isSlip() ? moved() : null)),
        cursorMarks,
      ],
      presses: [onPick(pick)],
      axes: [],
    },
    controls: controls(...options, again),
    words() {
      const [row, after] = [picked(), moved()];
      again.hidden = !state.past.length;
      if (local.row !== null && row === null) return alreadyRight(local.row);
      if (row === null)
        return { status: rich(wrongRows().length ? "lesson.direction.pick_first" : "lesson.none_ringed") };
      const { w, x, y } = given(row);
      const kind = y > 0 ? "plus" : "minus";
      const angles = { from: degreesBetween(w, x), to: degreesBetween(after ?? w, x) };
      if (!after || !(isSlip() || updateOnScreen())) return { status: rich(`lesson.direction.picked_${kind}`, angles) };
      if (isSlip()) return { tone: "wrong", status: rich(`lesson.direction.wrong_${kind}`, angles) };
      return {
        tone: "right",
        status: rich(`lesson.direction.right_${kind}`, angles),
        working: [paragraph("direction.rule"), formulas([RULE]), paragraph("direction.update")],
      };
    },
  };
}

/** Before updates are counted, the two arrows go by "old" and "new". @type {MarkSource} */
const runMarksWithOldAndNew = edited(unnumberedRun, ({ labels }) => ({
  labels: labels?.map((label) =>
    state.step && label.letter === "w"
      ? { ...label, text: t(label.colour === "muted" ? "lesson.old" : "lesson.new") }
      : label,
  ),
}));

/** @returns {Screen} */
function by_hand() {
  const [local, change] = observable({
    guess: /** @type {number[] | null} */ (null),
    refusal: "",
    scene: /** @type {unknown} */ (null),
  });
  const row = () => currentRun()?.states[1]?.pick ?? null;
  const guess = () => (local.scene === state.scene ? local.guess : null); // a drag makes it another question
  const slip = () => {
    const [n, typed] = [row(), guess()];
    return n === null || !typed ? null : diagnose(typed, { ...given(n), rate: 1 }, boot.slips);
  };
  const fields = ["first", "second"].map((which) =>
    make("input", { ariaLabel: t(`lesson.by_hand.${which}`), size: 6, autocomplete: "off" }),
  );
  /** @param {SubmitEvent} event */
  function check(event) {
    event.preventDefault();
    first();
    try {
      if (fields.some(({ value }) => !value.trim())) throw new Error(t("lesson.by_hand.both"));
      change({ guess: [0, ...fields.map(({ value }) => parseNumber(value))], refusal: "", scene: state.scene });
      onceRunIsHere(() => guess() && !slip() && next());
    } catch (error) {
      change({ guess: null, refusal: messageOf(error) });
    }
  }
  const form = make(
    "form",
    { className: "controls", onsubmit: check },
    make("span", {}, rich("lesson.by_hand.new_w")),
    "(",
    fields[0],
    ",",
    fields[1],
    ")",
  );
  form.append(make("button", {}, t("lesson.check")));

  return {
    moment: oneUpdateFrom([0.1, 0.8]),
    overrides: {
      marks: [
        runMarksWithOldAndNew,
        chosenMarks(() => (state.step ? null : row())),
        slipMarks(() => (slip() ? guess() : null)),
        cursorMarks,
      ],
      axes: [],
    },
    controls: form,
    words() {
      const [n, typed, fresh] = [row(), guess(), updateOnScreen()];
      if (n === null) return { status: rich("lesson.none_ringed") };
      const { w, x, y } = given(n);
      const facts = `[${fresh ? "old" : "new"}|*w* = ${tuple(w, 0)}]\u2003[vector chosen lit|*x* = ${tuple(x, 0)}]\u2003y = ${y > 0 ? "+1" : "−1"}`;
      /** @param {number} i */
      const sum = (i) => `${exact(w[i])} ${y > 0 ? "+" : "−"} ${factor(x[i])}`;
      if (fresh)
        return {
          tone: "right",
          status: rich("lesson.by_hand.right"),
          working: [
            formulas([facts, `[old|*w*] + [step|y*x*] = (${sum(1)}, ${sum(2)}) = [new|${tuple(fresh.w, 0)}]`]),
            paragraph("by_hand.tip_to_tail"),
          ],
        };
      const working = [formulas([facts])];
      if (local.refusal || !typed) return { tone: local.refusal ? "wrong" : undefined, status: local.refusal, working };
      const i = Math.abs(typed[1] - (w[1] + y * x[1])) > 1e-9 ? 1 : 2;
      const values = { typed: tuple(typed, 0), label: mark(y), sum: sum(i), value: exact(typed[i]) };
      const kind = slip() === "sign" ? (y > 0 ? "subtracted" : "added") : i === 1 ? "first_off" : "second_off";
      return { tone: "wrong", status: rich(`lesson.by_hand.${kind}`, values), working };
    },
  };
}

/** Updates are counted here, but points not yet. */
const numberedWeights = edited(runMarks, ({ labels }) => ({
  labels: labels?.map((label) => (label.letter === "x" ? { ...label, index: "" } : label)),
}));

/** y·wᵀx after an update, from what it was before. @param {Run} run @param {number} row */
function gainLines({ scene, states }, row) {
  const [x, y] = [features(scene, row), scene.y[row]];
  const [before, after] = states.map((weights) => y * scoreOf(scene, weights, row));
  const lines = [
    {
      left: notation("y [new|*w*_1]ᵀ[lit guide|*x*]"),
      right: notation("= y ([old|*w*_0] + [step|y*x*])ᵀ[lit guide|*x*]"),
      reason: rich("lesson.gain.update"),
    },
    { right: notation("= y [old|*w*_0]ᵀ[lit guide|*x*] + y² [lit guide|*x*ᵀ*x*]"), reason: t("lesson.gain.multiply") },
    {
      right: notation("= y [old|*w*_0]ᵀ[lit guide|*x*] + [guide step|‖*x*‖²]"),
      reason: rich("lesson.gain.square"),
      numbers: `= ${exact(before)} + ${exact(dot(x, x))} = ${exact(after)}`,
    },
  ];
  return { lines, before, after };
}

/** @returns {Screen} */
function gain() {
  const start = [0.5, -0.7];
  const [local, change] = observable({ refused: /** @type {number | null} */ (null) });
  /** @param {number} row */
  function pick(row) {
    continueFromScreen();
    change({ refused: wasWrong(row) ? null : row });
    onceRunIsHere(() => choose(row));
  }
  const again = startAgain(start, () => change({ refused: null }));
  return {
    moment: { ...oneUpdateFrom(start), view: { x: 0, y: 0, half: 1.4 } },
    overrides: { marks: [numberedWeights, cursorMarks], presses: [onPick(pick)], axes: [] },
    controls: controls(again),
    words() {
      const [run, fresh] = [currentRun(), updateOnScreen()];
      again.hidden = !state.past.length;
      if (local.refused !== null && !wasWrong(local.refused)) return alreadyRight(local.refused);
      if (!run || !fresh) return { status: !wrongRows().length && rich("lesson.none_ringed") };
      const { lines, before, after } = gainLines(run, fresh.pick);
      const values = { before: exact(before), after: exact(after) };
      return {
        tone: after > 0 ? undefined : "right",
        status: rich(after > 0 ? "lesson.gain.fixed" : "lesson.gain.not_fixed", values),
        working: [derivation(lines), paragraph("gain.so")],
      };
    },
  };
}

export const oneCorrection = [direction, by_hand, gain];
