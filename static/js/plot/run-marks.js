/** The run at this instant: the boundary and its tints, the points being corrected, the answer so far and the arrows. */
/** @import {View} from "../math/types.js" */
/** @import {MarkSource} from "./traces.js" */

import { instant } from "../app/instant.js";
import { atEnd, beat, isBlurred, showsAnswer } from "../app/playback.js";
import { isCurved, isPlanar, isProjected } from "../app/scene.js";
import { currentRun } from "../app/selectors.js";
import { state } from "../app/store.js";
import { passedOver } from "../app/walk.js";
import { about } from "../math/numerals.js";
import { towards } from "../math/shapes.js";
import { isZero } from "../math/vectors.js";
import { t } from "../ui/catalogue.js";
import { answerMarks } from "./answer-marks.js";
import { arrowFrame, arrows } from "./arrow-marks.js";
import { bandMarks } from "./band-marks.js";
import { boundary, lineOf, samplePositions } from "./positions.js";
import { markers, region, sampleSize, solid, stroke } from "./traces.js";

/** @param {View} view @param {number} pixel */
function marks(view, pixel) {
  const { scene, step } = state;
  const run = currentRun();
  const { drawn, update } = instant();
  const { w } = drawn;
  const at = samplePositions();
  const { edge, plus, minus } = boundary(scene, w, view);
  const hasLine = !isZero(w.slice(1));
  const isOutside = hasLine && edge.length === 0;
  const inPlot = !isProjected(scene);

  const isAnswer = showsAnswer();
  const [answer, band] = [answerMarks(view), bandMarks(view)];
  const lit = update?.rows.map((n) => at[n]) ?? [];
  const glow = lit.length > 1 ? sampleSize(at.length) : sampleSize(1);
  const earlier = isAnswer ? run?.states[step].w : update?.old;
  const vectors = arrows(view, pixel);
  const traces = [
    region("plus", plus, "plus-tint"),
    region("minus", minus, "minus-tint"),
    ...band.traces,
    markers("lit", lit, "circle-open", "glow", 2 * glow - 1, 0.7 * glow),
    stroke(
      "previous",
      earlier && state.show.previous && inPlot ? boundary(scene, earlier, view).edge : [],
      "muted",
      1.5,
      "dash",
    ),
    ...answer.traces,
    stroke("boundary", edge, isAnswer ? "pocket" : "accent", 2.5),
    solid("outside", isOutside && isPlanar(scene) ? towards(lineOf(scene, w), view) : [], "accent", 2),
    ...vectors.traces,
  ];

  const { scale, atOrigin } = arrowFrame(view);
  const hasArrows = state.show.arrows && isPlanar(scene) && (hasLine || update !== null);
  const zero = isProjected(scene) ? "plot.zero_projected" : "plot.zero";
  const notes = [
    at.length > 0 &&
      !hasLine &&
      t(isZero(w) ? zero : w[0] * scene.settings.x0 > 0 ? "plot.all_plus" : "plot.all_minus"),
    isOutside && t(isPlanar(scene) ? "plot.outside" : "plot.no_boundary"),
    isCurved(scene) && state.show.arrows && t("plot.curved"),
    ...answer.notes,
    ...band.notes,
    vectors.isChain && t("plot.chain"),
    hasArrows && scale !== 1 && t("plot.scale", { scale: about(scale) }),
    hasArrows && !atOrigin && t("plot.moved_tail"),
  ];
  return { traces, labels: vectors.labels, notes };
}

/** @type {MarkSource} */
export const runMarks = {
  inputs() {
    const { update } = instant();
    const time = [state.step, passedOver(), beat(), atEnd(), isBlurred(), update?.slide, update?.swing];
    return [state.run, state.show, state.held, ...time];
  },
  marks,
};
