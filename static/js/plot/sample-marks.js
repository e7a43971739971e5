/** The samples, and the rings around the mistakes. */
import { isZero } from "../math/vectors.js";
import { instant } from "../model/instant.js";
import { allFeatures, isWrong } from "../model/scene.js";
import { state } from "../model/store.js";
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
  const [{ scene, run }, { settled }, at] = [state, instant(), samplePositions()];
  const size = sampleSize(at.length);
  const ringed = isZero(settled)
    ? []
    : at.filter((_, n) => isWrong(scene, n, settled, run?.tolerance ?? 0, allFeatures(scene)[n]));
  return markers("rings", ringed, "circle-open", "ink", size * 2.1, size / 11);
}
