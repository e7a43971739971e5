/** Draws a required margin: the band in which scores are too near 0, and the right points that are still inside it. */
/** @import {View} from "../../math/types.js" */
/** @import {Marks} from "../../plot/traces.js" */
import { instant } from "../../app/instant.js";
import { showsAnswer } from "../../app/playback.js";
import { isProjected } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { exact } from "../../math/numerals.js";
import { principalAxis } from "../../math/projection.js";
import { isZero } from "../../math/vectors.js";
import { samplePositions } from "../../plot/positions.js";
import { markers, region, sampleSize, stroke } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { boundary } from "./boundary.js";
import { rowsInBand, scoreOf } from "./scores.js";

/** The margin, stretched as the scores are in a projection. */
function marginOnPlot() {
  const { scene } = state;
  const { margin } = scene.settings;
  if (!isProjected(scene)) return margin;
  const { drawn } = instant();
  const furthest = scene.y.reduce((most, _, n) => Math.max(most, Math.abs(scoreOf(scene, drawn, n))), 0);
  return (margin / (furthest || margin)) * principalAxis(scene.x).extent;
}

/** @param {View} view @returns {Marks} */
export function bandMarks(view) {
  const { scene } = state;
  const { drawn, ringed } = instant();
  if (scene.settings.margin === 0) return { traces: [], notes: [] };
  const at = samplePositions();
  const inside = isZero(ringed.w) ? [] : rowsInBand(scene, ringed).map((n) => at[n]);
  const size = sampleSize(at.length);
  const diamonds = markers("inside", inside, "diamond-open", "warning", size * 2, size / 7);
  const insideNote = inside.length > 0 && t(showsAnswer() ? "plot.inside_answer" : "plot.inside");
  if (isZero(drawn.w.slice(1))) return { traces: [diamonds], notes: [insideNote] };
  const [low, high] = [-1, 1].map((side) => boundary(scene, drawn.w, view, side * marginOnPlot()));
  const isInView = low.plus.length > 0 && high.minus.length > 0;
  return {
    traces: [
      // An outline that runs the other way round cuts a hole.
      region("band", [...low.plus, null, ...high.plus.toReversed()], "band"),
      stroke("band-edges", [...low.edge, null, ...high.edge], "warning", 1),
      diamonds,
    ],
    notes: [isInView && t("plot.band", { margin: exact(scene.settings.margin) }), insideNote],
  };
}
