/** The kernel perceptron's marks: its regions, each sample's count, and the bump that an update adds. */
/** @import {Point, View} from "../../math/types.js" */
/** @import {MarkSource, Marks} from "../../plot/traces.js" */
import { instant } from "../../app/instant.js";
import { dimension } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { bumpRadius } from "../../math/bump-widths.js";
import { hasBumps, termsOf } from "../../math/kernels.js";
import { halves } from "../../math/lines.js";
import { circle } from "../../math/shapes.js";
import { isZero } from "../../math/vectors.js";
import { boundaryMarks, drawnRegions, tints } from "../../plot/boundary-marks.js";
import { samplePositions } from "../../plot/positions.js";
import { labels, region, sampleSize, stroke } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { styleOf } from "../../ui/classes.js";
import { largestTerms } from "./words.js";

const BUMP_LEVELS = [0.1, 0.3, 0.5, 0.7, 0.9];
const MOST_COUNTS = 200;

/** A bump as a map shows a hill: a disc for each level that it has reached. @param {number} row @param {number} height From 0 to 1. */
export function bump(row, height = 1) {
  const [{ y, settings }, [across, up]] = [state.scene, samplePositions()[row]];
  const { colour } = styleOf(y[row]);
  return BUMP_LEVELS.filter((level) => level < height).map((level) => {
    const outline = circle(bumpRadius(settings.gamma, level / height));
    const moved = outline.map(([dx, dy]) => /** @type {Point} */ ([across + dx, up + dy]));
    return region("bump", moved, `${colour}-tint`, colour, level === 0.5 ? 0.8 : 0);
  });
}

/** Each count above 0, at its sample's upper right. @param {number[]} counts @param {number} pixel @returns {Marks} */
export function countMarks(counts, pixel) {
  const [at, rows] = [samplePositions(), termsOf(state.scene, counts).map(({ row }) => row)];
  if (rows.length > MOST_COUNTS) return { traces: [], notes: [t("kernel.plot.many_counts", { n: rows.length })] };
  const offset = (sampleSize(at.length) + 2) * pixel;
  const items = rows.map((n) => ({ from: at[n], to: at[n], text: String(+counts[n].toFixed(2)), colour: "ink" }));
  const places = rows.map((n) => /** @type {Point} */ ([at[n][0] + offset, at[n][1] + offset]));
  return { traces: [labels("counts", items, places)], notes: [rows.length > 0 && t("kernel.plot.counts")] };
}

/** The samples that weighed most in the wrong score, and then the bump. @returns {Marks} */
function updateMarks() {
  const [{ scene }, { update }, at] = [state, instant(), samplePositions()];
  if (!update) return { traces: [], notes: [] };
  const { old, pick, slide } = update;
  const links = largestTerms(scene, old, pick).flatMap(({ row }) => (row === pick ? [] : [at[pick], at[row], null]));
  const showsBump = hasBumps(scene.settings) && dimension(scene) === 2 && slide > 0;
  return {
    traces: [...(showsBump ? bump(pick, slide) : []), stroke("terms", links, "ink", 1.2, "dot")],
    notes: [
      showsBump && t(scene.y[pick] > 0 ? "kernel.plot.rises" : "kernel.plot.sinks"),
      links.length > 0 && t("kernel.plot.terms"),
    ],
  };
}

/** @param {View} view @param {number} pixel @returns {Marks} */
function marks(view, pixel) {
  const [{ scene, show }, { drawn, ringed }] = [state, instant()];
  const groups = [updateMarks(), boundaryMarks(view), countMarks(ringed.w, pixel)];
  const maker = scene.maker && show.maker && dimension(scene) === 2 ? halves(scene.maker, view).edge : [];
  const isEmpty = isZero(drawn.w);
  return {
    traces: [
      ...tints(view),
      stroke("maker", maker, "ink", 1.5, "longdashdot"),
      ...groups.flatMap(({ traces }) => traces),
    ],
    notes: [
      isEmpty && scene.y.length > 0 && t("kernel.plot.zero"),
      !isEmpty && drawnRegions(view).edge.length === 0 && t("plot.no_boundary"),
      ...groups.flatMap(({ notes }) => notes),
    ],
  };
}

/** @type {MarkSource} */
export const kernelMarks = { marks };
