/** The rows that an update adds to w, and the pieces of its sum. */
/** @import {Run} from "./types.js" */
import { allFeatures } from "./scene.js";

/** A longer sum is neither drawn nor written row by row. */
export const MOST_PIECES = 6;

/** One row, unless the update is a batch. @param {Run} run @param {number} t From 1. */
export const rowsOf = ({ batches, states }, t) => batches?.[t - 1] ?? [states[t].pick];

/** Update t in pieces: each row's η·y·x, or for many rows, each class's total. `reached` is w once a piece is added. @param {Run} run @param {number} t */
export function piecesOf(run, t) {
  const [{ scene, states }, all] = [run, rowsOf(run, t)];
  const byClass = () => [1, -1].map((label) => all.filter((n) => scene.y[n] === label)).filter(({ length }) => length);
  const x = allFeatures(scene);
  let reached = states[t - 1].w;
  return (all.length > MOST_PIECES ? byClass() : all.map((n) => [n])).map((rows) => {
    const [from, label] = [reached, scene.y[rows[0]]];
    reached = from.map((value, i) => value + scene.settings.rate * label * rows.reduce((sum, n) => sum + x[n][i], 0));
    return { rows, label, from, reached };
  });
}
