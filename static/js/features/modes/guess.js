/** The update that the learner is asked about, and their guess at where it takes w. */
/** @import {Run} from "../../app/types.js" */
import { currentMode } from "../../app/mode.js";
import { isPausedMidUpdate } from "../../app/playback.js";
import { features } from "../../app/scene.js";
import { currentRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { exact } from "../../math/numerals.js";
import { diagnose } from "../../math/slips.js";
import { boot } from "../../ui/boot.js";
import { numberOrNaN } from "../../ui/number-input.js";
import { listen, observable } from "../../ui/reactive.js";

/** A curve's six weights are all asked for. Of more, the first few are enough. */
const ASKED = { most: 6, few: 3 };

/**
 * @typedef {object} Guess
 * @property {Run} run
 * @property {number} step
 * @property {string[]} typed For each weight, what its field holds.
 * @property {number[]} aim For each weight, how far off a drag may have been. It is 0 for what was typed.
 */

const [own, changeOwn] = observable({ guess: /** @type {Guess | null} */ (null) });

/** The guess about the update on screen, from when that is asked about until the next step. */
export const currentGuess = () => own.guess;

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
export function enter(i, text, aim = 0) {
  const { guess } = own;
  if (guess) changeOwn({ guess: { ...guess, typed: guess.typed.with(i, text), aim: guess.aim.with(i, aim) } });
}

/** The guess as weights, with NaN for a field that holds no number. Those that are not asked for are given. @param {Guess} guess */
export function guessed(guess) {
  const { fresh, asked } = updateOf(guess);
  return fresh.map((value, i) => (asked.includes(i) ? numberOrNaN(guess.typed[i]) : value));
}

/** How far a number can be from what the page shows of it. @param {number} value */
const hidden = (value) => (exact(value).endsWith("…") ? Math.abs(value) / 1000 : 0);

/** "right", "close" for a good drag or a sum of rounded numbers, or the slip. @param {Guess} guess */
export function judged(guess) {
  const { w, x, y, rate, asked } = updateOf(guess);
  const size = asked[asked.length - 1] + 1;
  const [weights, update] = [guessed(guess), { w: w.slice(0, size), x, y, rate }];
  const leeway = w.map((_, i) => guess.aim[i] + hidden(w[i]) + rate * hidden(x[i]) + hidden(rate) * Math.abs(x[i]));
  return diagnose(weights, update, boot.slips) === null
    ? "right"
    : (diagnose(weights, update, boot.slips, leeway) ?? "close");
}

listen(() => {
  const [run, { step }, { guess }] = [currentMode() === "predict" ? currentRun() : null, state, own];
  if (guess?.run === run && guess.step === step) return;
  const size = run?.answer.length ?? 0;
  const next = run && isPausedMidUpdate() ? { run, step, typed: Array(size).fill(""), aim: Array(size).fill(0) } : null;
  if (next !== guess) changeOwn({ guess: next });
});
