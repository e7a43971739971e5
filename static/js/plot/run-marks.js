/** The run at this instant: the boundary and its tints, the point being corrected, the pocket and the arrows. */
/** @import {View} from "../math/types.js" */
/** @import {MarkSource} from "./traces.js" */
import { about } from "../math/numerals.js";
import { towards } from "../math/shapes.js";
import { isZero } from "../math/vectors.js";
import { instant } from "../model/instant.js";
import { atEnd, beat, isBlurred } from "../model/playback.js";
import { improved, isCurved, isPlanar, isPocket, isProjected } from "../model/scene.js";
import { currentRun } from "../model/selectors.js";
import { state } from "../model/store.js";
import { t } from "../ui/catalogue.js";
import { arrowFrame, arrows } from "./arrow-marks.js";
import { boundary, lineOf, samplePositions } from "./positions.js";
import { markers, region, solid, stroke } from "./traces.js";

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

  const pocketed = run && isPocket(run) ? run.states[run.states[beat() < 3 && step ? step - 1 : step].pocket_t] : null;
  const isAnswer = pocketed !== null && atEnd();
  const earlier = isAnswer ? run?.states[step].w : update?.old;
  const vectors = arrows(view, pixel);
  const traces = [
    region("plus", plus, "plus-tint"),
    region("minus", minus, "minus-tint"),
    markers("lit", update ? [at[update.pick]] : [], "circle-open", "glow", 25, 9),
    stroke(
      "previous",
      earlier && state.show.previous && inPlot ? boundary(scene, earlier, view).edge : [],
      "muted",
      1.5,
      "dash",
    ),
    stroke("pocket", pocketed && inPlot ? boundary(scene, pocketed.w, view).edge : [], "pocket-glow", 8),
    stroke("boundary", edge, isAnswer ? "pocket" : "accent", 2.5),
    solid("outside", isOutside && isPlanar(scene) ? towards(lineOf(scene, w), view) : [], "accent", 2),
    ...vectors.traces,
  ];

  const { scale, atOrigin } = arrowFrame(view);
  const hasArrows = state.show.arrows && isPlanar(scene) && (hasLine || update !== null);
  const notes = [
    at.length > 0 &&
      !hasLine &&
      t(isZero(w) ? "plot.zero" : w[0] * scene.settings.x0 > 0 ? "plot.all_plus" : "plot.all_minus"),
    isOutside && t(isPlanar(scene) ? "plot.outside" : "plot.no_boundary"),
    isCurved(scene) && state.show.arrows && t("plot.curved"),
    run &&
      pocketed &&
      step > 0 &&
      t(
        !isAnswer && beat() === 3 && improved(run, step)
          ? "plot.pocketed"
          : `plot.${isAnswer ? "answer" : "pocket"}${inPlot ? "" : "_projected"}`,
        {
          n: pocketed.mistakes,
        },
      ),
    hasArrows && scale !== 1 && t("plot.scale", { scale: about(scale) }),
    hasArrows && !atOrigin && t("plot.moved_tail"),
  ];
  return { traces, labels: vectors.labels, notes };
}

/** @type {MarkSource} */
export const runMarks = {
  inputs() {
    const { update } = instant();
    return [state.run, state.step, state.show, state.held, beat(), atEnd(), isBlurred(), update?.slide, update?.swing];
  },
  marks,
};
