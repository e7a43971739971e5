/** The samples, and the rings around the mistakes. */

import { instant } from "../app/instant.js";
import { isWrong } from "../app/mistakes.js";
import { state } from "../app/store.js";
import { isZero } from "../math/vectors.js";
import { samplePositions } from "./positions.js";
import { markers, sampleSize, samples } from "./traces.js";

export function sampleMarks() {
  const [at, { y }] = [samplePositions(), state.scene];
  /** @param {string} uid @param {number} label */
  const ofClass = (uid, label) =>
    samples(
      uid,
      at.filter((_, n) => y[n] === label),
      label,
      sampleSize(at.length),
    );
  return [ofClass("circles", 1), ofClass("crosses", -1)];
}

export function rings() {
  const [{ ringed }, at] = [instant(), samplePositions()];
  const size = sampleSize(at.length);
  const wrong = isZero(ringed.w) ? [] : at.filter((_, n) => isWrong(state.scene, ringed, n));
  return markers("rings", wrong, "circle-open", "ink", size * 2.1, size / 11);
}
