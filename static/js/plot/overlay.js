/** What the verdict adds to the plot: the points to blame, and the widest margin. */
/** @import {Point, Verdict, View} from "../model/types.js" */
import { allFeatures, dimension, dot, isPlanar, isProjected, norm } from "../model/scene.js";
import { currentVerdict, remember, state } from "../model/store.js";
import { about } from "../ui/numbers.js";
import { t } from "../ui/words.js";
import { arrow, beside, circle, crosshair, halves } from "./geometry.js";
import { labels, magnification, markers, region, sampleSize, solid, stroke } from "./marks.js";
import { arrowFrame } from "./picture.js";
import { boundary } from "./plane.js";

/** The rows to blame, unless a bias is all that is missing. @param {Verdict | null} verdict */
export const blamed = (verdict) => (verdict?.remedy !== "bias" && verdict?.witness) || [];

const measured = remember((/** @type {Verdict} */ { scene, target, margin, radius }) => ({
  touching: allFeatures(scene).flatMap((x, n) => {
    const beyond = scene.y[n] * dot(target ?? [], x) - (margin ?? 0);
    return beyond <= 1e-6 * (margin ?? 0) + 1e-15 * (radius ?? 0) ? [n] : [];
  }),
  // The ball of radius R cuts the plane x₀ = constant in this circle.
  reach: scene.x.reduce((most, row) => Math.max(most, norm(row)), 0),
}));

/** @param {Verdict} verdict @param {Point[]} at @param {View} view @param {number} pixel */
function widestMargin(verdict, at, view, pixel) {
  const { scene, target, margin } = verdict;
  if (!target || !margin) return [];
  const { touching, reach } = measured(verdict);
  const touches = markers(
    "touching",
    touching.map((n) => at[n]),
    "square-open",
    "pocket",
    1.7 * sampleSize(at.length),
    1.5,
  );
  if (isProjected(scene)) return [touches];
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
  if (!isPlanar(scene)) return lines;
  const { tail, tip } = arrowFrame(state.run, view);
  const name = { at: beside(tail, tip(target), tail, 16 * pixel, 0.9), letter: "w", index: "f", colour: "pocket" };
  return [
    ...lines,
    stroke("radius", circle(reach), "muted", 1.2, "dot"),
    solid("target", arrow(tail, tip(target), 14 * pixel), "pocket", 2),
    labels("target-name", [name]),
  ];
}

/** @param {Point[]} at @param {View} view @param {number} size */
export function overlay(at, view, size) {
  const { scene, show, pointed, cursor } = state;
  const verdict = currentVerdict();
  const culprits = state.presenting === null ? blamed(verdict) : []; // a presentation has no card to explain them
  /** @param {number} label */
  const hull = (label) => (isPlanar(scene) ? culprits.filter((n) => scene.y[n] === label).map((n) => at[n]) : []);
  const widest =
    verdict && show.margin ? widestMargin(verdict, at, view, (2 * view.half * magnification()) / size) : [];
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
    markers(
      "blamed",
      culprits.map((n) => at[n]),
      "square-open",
      "blame",
      1.7 * Math.max(9, sampleSize(at.length)),
      2,
    ),
    ...widest,
    markers("pointed", pointed === null ? [] : [at[pointed]], "square-open", "accent", 30, 2.5),
    stroke("cursor", cursor ? crosshair(cursor, view.half / 16) : [], "accent", 2),
  ];
  const kind = !widest.length ? "none" : !isPlanar(scene) ? "touching" : scene.settings.x0 === 0 ? "plain" : "bias";
  const notes = [
    verdict && show.margin && at.length > 0 && t(`plot.margin.${kind}`),
    cursor && t(state.held === null ? "cursor.keys" : "cursor.moving", { at: cursor.map(about).join(", ") }),
  ];
  return { traces, notes: notes.filter((note) => typeof note === "string") };
}
