/** The kernel perceptron's marks: its regions, each sample's count, and the bump that an update adds. */
/** @import {Point, View} from "../../math/types.js" */
/** @import {MarkSource, Marks} from "../../plot/traces.js" */
import { isAverage } from "../../app/declarations.js";
import { instant } from "../../app/instant.js";
import { atEnd, settledStep } from "../../app/playback.js";
import { dimension } from "../../app/scene.js";
import { currentRun } from "../../app/selectors.js";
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
/** Up to the first number, each count takes the least crowded place. Up to the second, it is at its sample's upper right. */
const MOST_COUNTS = { placed: 30, drawn: 200 };

/** The circle on which a sample's bump has this share of its height. @param {number} row @param {number} share @returns {Point[]} */
function levelOf(row, share) {
  const [across, up] = samplePositions()[row];
  return circle(bumpRadius(state.scene.settings.gamma, share)).map(([dx, dy]) => [across + dx, up + dy]);
}

/** A bump as a map shows a hill: a disc for each level that it has reached. @param {number} row @param {number} height From 0 to 1. */
export function bump(row, height = 1) {
  const { colour } = styleOf(state.scene.y[row]);
  return BUMP_LEVELS.filter((level) => level < height).map((level) =>
    region("bump", levelOf(row, level / height), `${colour}-tint`, colour, level === 0.5 ? 0.8 : 0),
  );
}

/** Each count above 0. @param {number[]} counts @param {number} pixel @returns {Marks} */
export function countMarks(counts, pixel) {
  const [at, rows] = [samplePositions(), termsOf(state.scene, counts).map(({ row }) => row)];
  if (rows.length > MOST_COUNTS.drawn) return { traces: [], notes: [t("kernel.plot.many_counts", { n: rows.length })] };
  const offset = (sampleSize(at.length) + 2) * pixel;
  const items = rows.map((n) => ({ from: at[n], to: at[n], text: String(counts[n]), colour: "ink" }));
  const notes = [rows.length > 0 && t("kernel.plot.counts")];
  if (rows.length <= MOST_COUNTS.placed) return { traces: [], labels: items, notes };
  const places = rows.map((n) => /** @type {Point} */ ([at[n][0] + offset, at[n][1] + offset]));
  return { traces: [labels("counts", items, places)], notes };
}

/** The samples that weighed most in the wrong score, and then the bump. @returns {Marks} */
function updateMarks() {
  const [{ scene }, { update }, at] = [state, instant(), samplePositions()];
  if (!update) return { traces: [], notes: [] };
  const { old, pick, slide } = update;
  const showsBump = hasBumps(scene.settings) && dimension(scene) === 2 && slide > 0;
  // At the end the regions matter most, and a wide bump would cover them.
  if (showsBump && atEnd())
    return {
      traces: [stroke("bump", levelOf(pick, 0.5), styleOf(scene.y[pick]).colour, 1)],
      notes: [t("kernel.plot.last")],
    };
  const links = largestTerms(scene, old, pick).flatMap(({ row }) => (row === pick ? [] : [at[pick], at[row], null]));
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
  const counted = (isAverage(scene.settings) && currentRun()?.states[settledStep()]) || ringed; // an average has fractions
  const groups = [updateMarks(), boundaryMarks(view), countMarks(counted.w, pixel)];
  const maker = scene.maker && show.maker && dimension(scene) === 2 ? halves(scene.maker, view).edge : [];
  const isEmpty = isZero(drawn.w);
  return {
    traces: [
      ...tints(view),
      stroke("maker", maker, "ink", 1.5, "longdashdot"),
      ...groups.flatMap(({ traces }) => traces),
    ],
    labels: groups.flatMap((group) => group.labels ?? []),
    notes: [
      isEmpty && scene.y.length > 0 && t("kernel.plot.zero"),
      !isEmpty && drawnRegions(view).edge.length === 0 && t("plot.no_boundary"),
      ...groups.flatMap(({ notes }) => notes),
    ],
  };
}

/** @type {MarkSource} */
export const kernelMarks = { marks };
