/** The run at this instant: the boundary and its tints, the points being corrected, the answer so far and the arrows. */
/** @import {View} from "../../math/types.js" */
/** @import {MarkSource} from "../../plot/traces.js" */
import { instant } from "../../app/instant.js";
import { isCurved, isPlanar, isProjected } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { about } from "../../math/numerals.js";
import { towards } from "../../math/shapes.js";
import { isZero } from "../../math/vectors.js";
import { boundaryMarks, drawnRegions, tints } from "../../plot/boundary-marks.js";
import { solid } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { arrowFrame, arrows } from "./arrow-marks.js";
import { bandMarks } from "./band-marks.js";
import { lineOf } from "./boundary.js";

/** @param {View} view @param {number} pixel */
function marks(view, pixel) {
  const { scene } = state;
  const { drawn, update } = instant();
  const { w } = drawn;
  const hasLine = !isZero(w.slice(1));
  const isOutside = hasLine && drawnRegions(view).edge.length === 0;

  const [band, boundaries, vectors] = [bandMarks(view), boundaryMarks(view), arrows(view, pixel)];
  const traces = [
    ...tints(view),
    ...band.traces,
    ...boundaries.traces,
    solid("outside", isOutside && isPlanar(scene) ? towards(lineOf(scene, w), view) : [], "accent", 2),
    ...vectors.traces,
  ];

  const { scale, atOrigin } = arrowFrame(view);
  const hasArrows = state.show.arrows && isPlanar(scene) && (hasLine || update !== null);
  const zero = isProjected(scene) ? "plot.zero_projected" : "plot.zero";
  const notes = [
    scene.y.length > 0 &&
      !hasLine &&
      t(isZero(w) ? zero : w[0] * scene.settings.x0 > 0 ? "plot.all_plus" : "plot.all_minus"),
    isOutside && t(isPlanar(scene) ? "plot.outside" : "plot.no_boundary"),
    isCurved(scene) && state.show.arrows && t("plot.curved"),
    ...boundaries.notes,
    ...band.notes,
    vectors.isChain && t("plot.chain"),
    hasArrows && scale !== 1 && t("plot.scale", { scale: about(scale) }),
    hasArrows && !atOrigin && t("plot.moved_tail"),
  ];
  return { traces, labels: vectors.labels, notes };
}

/** @type {MarkSource} */
export const runMarks = { marks };
