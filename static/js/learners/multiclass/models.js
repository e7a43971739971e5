/** The multiclass models: each class's weights in turn, in one flat list. */
/** @import {Run, Scene} from "../../app/types.js" */
/** @import {Settings} from "../../ui/boot.js" */
/** @import {Model, Step} from "../contract.js" */
import { allFeatures, classCount, weightCount } from "../../app/scene.js";
import { withCloseCalls } from "../../math/scores.js";

/**
 * @typedef {object} Exactness What lets floats give the engine's exact results.
 * @property {number} [tieGap] Two scores that are this close are equal.
 * @property {Record<number, number>} [closeCalls] By row, the class that is predicted, where scores are that close and yet differ.
 * @property {Set<number>} [wrong] The rows that an average gets wrong.
 *
 * @typedef {Model & Exactness} ClassModel
 * @typedef {Step & Exactness & {lowered: number[]}} ClassStep `lowered` has the classes from which the update took its row.
 */

const CHECKPOINT_EVERY = 64; // updates
const RECENT = 8; // steps whose weights are kept, so that each frame sees the same list

/** Each class's weights, the bias first. @param {Scene} scene @param {number[]} w */
export function weightRows(scene, w) {
  const size = weightCount(scene);
  return Array.from({ length: classCount(scene) }, (_, k) => w.slice(k * size, (k + 1) * size));
}

/** @type {number[][]} One array for each size, so that views see no change where there is none. */
const zeros = [];

/** @param {Scene} scene */
export function startWeights(scene) {
  const [size, start] = [classCount(scene) * weightCount(scene), scene.carried ?? scene.settings.start];
  zeros[size] ??= Array(size).fill(0);
  return Array.isArray(start) && start.length === size ? start : zeros[size];
}

/** Pad or cut each class's start, so that it fits new settings. A newly typed start is left as it is. @param {Scene} scene @param {Settings} settings */
export function resizeStart(scene, settings) {
  const { start, x0 } = settings;
  if (!Array.isArray(start) || start !== scene.settings.start) return start;
  const length = weightCount({ ...scene, settings });
  return weightRows(scene, start).flatMap((w) =>
    Array.from({ length }, (_, i) => (i === 0 && x0 === 0 ? 0 : (w[i] ?? 0))),
  );
}

/** Gives the weights after update t, by making the updates again from the nearest checkpoint. @param {Scene} scene @param {ClassStep[]} states */
function replaying(scene, states) {
  const checkpoints = [startWeights(scene)];
  /** @type {Map<number, number[]>} */
  const recent = new Map();
  /** @param {number[]} before @param {number} from @param {number} to */
  function advanced(before, from, to) {
    const w = [...before];
    for (const { pick, lowered } of states.slice(from + 1, to + 1)) {
      const x = allFeatures(scene)[pick];
      for (const k of [scene.y[pick], ...lowered]) {
        const rate = k === scene.y[pick] ? scene.settings.rate : -scene.settings.rate;
        for (let i = 0; i < x.length; i++) w[k * x.length + i] += rate * x[i];
      }
    }
    return w;
  }
  return (/** @type {number} */ t) => {
    const nearest = Math.floor(t / CHECKPOINT_EVERY);
    for (let i = checkpoints.length; i <= nearest; i++)
      checkpoints.push(advanced(checkpoints[i - 1], (i - 1) * CHECKPOINT_EVERY, i * CHECKPOINT_EVERY));
    const w = recent.get(t) ?? advanced(checkpoints[nearest], nearest * CHECKPOINT_EVERY, t);
    recent.delete(t);
    recent.set(t, w);
    if (recent.size > RECENT) recent.delete([...recent.keys()][0]);
    return w;
  };
}

/** A long reply leaves the weights out. @param {any} reply @param {Scene} scene @returns {ClassStep[]} */
export function stepsOf(reply, scene) {
  const weightsAt = replaying(scene, reply.states);
  return withCloseCalls(reply.states, reply.close_calls).map((/** @type {any} */ { w, ...facts }, t) => {
    const given = w?.flat();
    return {
      ...facts,
      tieGap: reply.tie_gap,
      get w() {
        return given ?? weightsAt(t);
      },
    };
  });
}

/** @param {Run} run @returns {ClassModel} */
export const answerOf = ({ answer, answer_wrong }) => ({ w: answer.flat(), wrong: new Set(answer_wrong) });

/** @param {Run} run @param {number} t */
export const stepAt = (run, t) => /** @type {ClassStep} */ (run.states[t]);
