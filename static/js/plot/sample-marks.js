/** The samples, and the rings around the mistakes. */
import { instant } from "../app/instant.js";
import { currentLearner } from "../app/learner.js";
import { state } from "../app/store.js";
import { isZero } from "../math/vectors.js";
import { derived } from "../ui/reactive.js";
import { samplePositions } from "./positions.js";
import { markers, sampleSize, samples } from "./traces.js";

export const sampleMarks = () => samples(samplePositions(), state.scene.y);

const ringedWeights = derived(() => instant().ringed);

export function rings() {
  const [{ scene }, { isWrong }] = [state, currentLearner()];
  const [ringed, at] = [ringedWeights(), samplePositions()];
  const size = sampleSize(at.length);
  const wrong = isZero(ringed.w) ? [] : at.filter((_, n) => isWrong(scene, ringed, n));
  return markers("rings", wrong, "circle-open", "ink", size * 2.1, size / 11);
}
