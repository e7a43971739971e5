/** The student's guess at where an update takes w, and its arrow on the plot. A press puts the arrow's tip there. */
/** @import {Run} from "../../app/types.js" */
/** @import {Point} from "../../math/types.js" */
/** @import {Handler} from "../../plot/press-types.js" */
/** @import {Label, MarkSource} from "../../plot/traces.js" */
import { beat, isPausedMidUpdate } from "../../app/playback.js";
import { features, isPlanar } from "../../app/scene.js";
import { currentMode, currentRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { currentView } from "../../app/viewport.js";
import { arrowFrame } from "../../learners/perceptron/arrow-marks.js";
import { exact } from "../../math/numerals.js";
import { arrow } from "../../math/shapes.js";
import { diagnose } from "../../math/slips.js";
import { norm } from "../../math/vectors.js";
import { snap } from "../../math/view.js";
import { markers, solid, stroke } from "../../plot/traces.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { numberOrNaN } from "../../ui/number-input.js";
import { observable } from "../../ui/reactive.js";

/** A curve's six weights are all asked for. Of more, the first few are enough. */
const ASKED = { most: 6, few: 3 };

/**
 * @typedef {object} Guess
 * @property {Run} run
 * @property {number} step
 * @property {string[]} typed For each weight, what its field holds.
 * @property {number[]} aim For each weight, how far off a drag may have been. It is 0 for what was typed.
 */

const [local, changeLocal] = observable({ guess: /** @type {Guess | null} */ (null) });

/** The guess about the update on screen, from when that is asked about until the next step. */
export const currentGuess = () => local.guess;

/** @param {Guess} guess */
export function updateOf({ run: { scene, states }, step }) {
  const [{ w }, { w: fresh, pick }] = states.slice(step - 1, step + 1);
  const { x0, learn_bias, rate } = scene.settings;
  const first = x0 === 0 || !learn_bias ? 1 : 0;
  const x = features(scene, pick).with(0, learn_bias ? x0 : 0); // nothing is added to a fixed bias
  const asked = [...w.keys()].slice(first, first + (w.length > ASKED.most ? ASKED.few : ASKED.most));
  return { w, fresh, pick, asked, x, y: scene.y[pick], rate };
}

/** @param {number} i Which weight. @param {string} text @param {number} aim */
export function enterWeight(i, text, aim = 0) {
  const { guess } = local;
  if (guess) changeLocal({ guess: { ...guess, typed: guess.typed.with(i, text), aim: guess.aim.with(i, aim) } });
}

/** The guess as weights, with NaN for a field that holds no number. Those that are not asked for are given. @param {Guess} guess */
export function guessed(guess) {
  const { fresh, asked } = updateOf(guess);
  return fresh.map((value, i) => (asked.includes(i) ? numberOrNaN(guess.typed[i]) : value));
}

/** How far a number can be from its rounded form on the page. @param {number} value */
const displayError = (value) => (exact(value).endsWith("…") ? Math.abs(value) / 1000 : 0);

/** "right", "close" for a good drag or a sum of rounded numbers, or the slip. @param {Guess} guess */
export function gradeOf(guess) {
  const { w, x, y, rate, asked } = updateOf(guess);
  const size = asked[asked.length - 1] + 1;
  const [weights, update] = [guessed(guess), { w: w.slice(0, size), x, y, rate }];
  const leeway = w.map(
    (_, i) => guess.aim[i] + displayError(w[i]) + rate * displayError(x[i]) + displayError(rate) * Math.abs(x[i]),
  );
  return diagnose(weights, update, boot.slips) === null
    ? "right"
    : (diagnose(weights, update, boot.slips, leeway) ?? "close");
}

/** Begin a guess when an update stops to be asked about, and drop it at the next step. */
export function followUpdate() {
  const [run, { step }, { guess }] = [currentMode() === "predict" ? currentRun() : null, state, local];
  if (guess?.run === run && guess.step === step) return;
  const size = run?.answer.length ?? 0;
  const next = run && isPausedMidUpdate() ? { run, step, typed: Array(size).fill(""), aim: Array(size).fill(0) } : null;
  if (next !== guess) changeLocal({ guess: next });
}

const AIM = 16; // pixels by which a good drag may miss

/** Is w an arrow on the plot? */
export const canDrag = () => isPlanar(state.scene) && state.show.arrows;

/** @type {Handler} */
export function placeGuess({ point, aimUnit }) {
  const guess = currentGuess();
  if (!guess || !isPausedMidUpdate() || !canDrag()) return {};
  const { x, rate } = updateOf(guess);
  /** @param {Point} to */
  function place(to) {
    const view = currentView();
    const { tail, scale } = arrowFrame(view);
    // However short the update looks, a guess that leaves w where it was must not count as right.
    const aim = Math.min((AIM * aimUnit) / scale, (rate * norm(x.slice(1))) / 3);
    for (let i = 1; i < x.length; i++)
      enterWeight(i, exact(snap((to[i - 1] - tail[i - 1]) / scale, { ...view, half: view.half / scale })), aim);
  }
  return { tap: () => place(point), drag: place };
}

/** @type {MarkSource} */
export const guessMarks = {
  marks(view, pixel) {
    const guess = currentGuess();
    if (!guess || !canDrag()) return { traces: [], notes: [] };
    const { tail, tip, scale, atOrigin } = arrowFrame(view);
    const { x, fresh, pick } = updateOf(guess);
    const end = tip(guessed(guess));
    const ends = end.every(Number.isFinite) ? [end] : [];
    // Where arrows have a scale of their own, the point does not show how long x is.
    const showsX = isPausedMidUpdate() && (scale !== 1 || !atOrigin);
    /** @type {Label[]} */
    const labels = ends.map((to) => ({ from: to, to, text: t("predict.guess"), colour: "warning" }));
    if (showsX) labels.push({ from: tail, to: tip(x), letter: "x", index: pick + 1, colour: "ink" });
    const traces = [
      solid("given", showsX ? arrow(tail, tip(x), 14 * pixel) : [], "ink", 2),
      stroke(
        "guess",
        ends.flatMap((to) => [tail, to]),
        "warning",
        2.5,
        "dash",
      ),
      stroke("miss", beat() === 3 ? ends.flatMap((from) => [from, tip(fresh)]) : [], "warning", 1.2, "dot"),
      markers("guess-tip", ends, "square-open", "warning", 14, 3),
    ];
    return { traces, labels, notes: [] };
  },
};
