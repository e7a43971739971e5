/** Draws what is known apart from the run: the samples that no line separates, the widest margin, and the line that labelled random data. */
/** @import {Verdict} from "../../app/types.js" */
/** @import {Point, View} from "../../math/types.js" */
/** @import {MarkSource, Marks} from "../../plot/traces.js" */
import { allFeatures, dimension, isPlanar, isProjected } from "../../app/scene.js";
import { blamedRows, currentVerdict } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { showsMargin } from "../../app/viewport.js";
import { halves } from "../../math/lines.js";
import { remember } from "../../math/memo.js";
import { arrow, circle, visibleScale } from "../../math/shapes.js";
import { dot, norm } from "../../math/vectors.js";
import { samplePositions } from "../../plot/positions.js";
import { markers, region, sampleSize, samples, solid, stroke } from "../../plot/traces.js";
import { rich, t } from "../../ui/catalogue.js";
import { arrowFrame, inPlane } from "./arrow-marks.js";
import { boundary } from "./boundary.js";

const marginGeometry = remember((/** @type {Verdict} */ { scene, target, margin, radius }) => ({
  touching: allFeatures(scene).flatMap((x, n) => {
    const beyond = scene.y[n] * dot(target ?? [], x) - (margin ?? 0);
    return beyond <= 1e-6 * (margin ?? 0) + 1e-15 * (radius ?? 0) ? [n] : [];
  }),
  // The ball of radius R cuts the plane x₀ = constant in this circle.
  circleRadius: scene.x.reduce((most, row) => Math.max(most, norm(row)), 0),
}));

/** Squares go outside the rings, and so leave each sample's own shape clear. @param {string} uid @param {number[]} rows @param {Point[]} at @param {string} colour */
const squares = (uid, rows, at, colour) =>
  markers(
    uid,
    rows.map((n) => at[n]),
    "square-open",
    colour,
    2.6 * Math.max(6, sampleSize(at.length)),
    1.5,
  );

/** @param {Verdict} verdict @param {Point[]} at @param {View} view @param {number} pixel @returns {Marks} */
function widestMargin(verdict, at, view, pixel) {
  const { scene, target, margin } = verdict;
  if (!target || !margin) return { traces: [], notes: [state.show.margin && t("plot.margin.none")] };
  const { touching, circleRadius } = marginGeometry(verdict);
  const touches = squares("touching", touching, at, "pocket");
  if (isProjected(scene)) return { traces: [touches], notes: [t("plot.margin.touching")] };
  const lines = [
    stroke("widest", boundary(scene, target, view).edge, "pocket", 1.5),
    stroke(
      "margins",
      [...boundary(scene, target, view, margin).edge, null, ...boundary(scene, target, view, -margin).edge],
      "pocket",
      1.2,
      "dot",
    ),
    touches,
  ];
  if (!isPlanar(scene)) return { traces: lines, notes: [t("plot.margin.touching")] };
  const { tail, tip, scale } = arrowFrame(view);
  const targetScale = visibleScale(inPlane(target), scale, tail, view);
  const path = arrow(tail, tip(target, targetScale), 14 * pixel);
  return {
    traces: [...lines, stroke("radius", circle(circleRadius), "plus", 1.2, "dot"), solid("target", path, "pocket", 2)],
    labels: path.length
      ? [{ from: tail, to: tip(target, targetScale), letter: "w", index: "f", colour: "pocket" }]
      : [],
    notes: [
      t(`plot.margin.${scene.settings.x0 === 0 ? "plain" : "bias"}`),
      targetScale !== scale && rich("plot.direction"),
    ],
  };
}

/** The argument depends on these samples' classes, so they are drawn again, over the segments and arrows that meet at them. @param {number[]} rows @param {Point[]} at */
function inFront(rows, at) {
  const [points, labels, size] = [rows.map((n) => at[n]), rows.map((n) => state.scene.y[n]), sampleSize(at.length)];
  return [
    markers("front-backing", points, "circle", "card", 1.4 * size, 0),
    ...samples(points, labels, size, "front-"),
  ];
}

/** @param {View} view @param {number} pixel */
function marks(view, pixel) {
  const [{ scene, show }, at] = [state, samplePositions()];
  const verdict = currentVerdict();
  const inseparable = state.presenting === null ? blamedRows(verdict) : []; // a presentation has no card to explain them
  /** @param {number} label */
  const hull = (label) => (isPlanar(scene) ? inseparable.filter((n) => scene.y[n] === label).map((n) => at[n]) : []);
  const widest = verdict && at.length > 0 && showsMargin() ? widestMargin(verdict, at, view, pixel) : null;
  const traces = [
    stroke(
      "maker",
      scene.maker && show.maker && dimension(scene) === 2 ? halves(scene.maker, view).edge : [],
      "ink",
      1.5,
      "longdashdot",
    ),
    region("plus-hull", hull(1), "blame-tint", "blame", 1.5),
    region("minus-hull", hull(-1), "blame-tint", "blame", 1.5),
    squares("blamed", inseparable, at, "blame"),
    ...(widest?.traces ?? []),
    ...(inseparable.length > 0 && isPlanar(scene) ? inFront(inseparable, at) : []),
  ];
  return { notes: [], ...widest, traces };
}

/** @type {MarkSource} */
export const verdictMarks = { marks };
