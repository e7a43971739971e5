/** The picture of several classes: a tinted region and an arrow for each, and the arrows of an update. */
/** @import {Run, Scene} from "../../app/types.js" */
/** @import {Path, Point, View} from "../../math/types.js" */
/** @import {Label, MarkSource} from "../../plot/traces.js" */
/** @import {Model, Regions} from "../contract.js" */
import { instant } from "../../app/instant.js";
import { beat } from "../../app/playback.js";
import { isCurved, isPlanar, isProjected, products } from "../../app/scene.js";
import { blamedRows, currentRun, currentVerdict } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { rateAt } from "../../app/visits.js";
import { curvedRegions, straightRegions } from "../../math/class-regions.js";
import { conicOf } from "../../math/features.js";
import { between, halves } from "../../math/lines.js";
import { remember } from "../../math/memo.js";
import { about } from "../../math/numerals.js";
import { projected } from "../../math/projection.js";
import { arrow } from "../../math/shapes.js";
import { isZero } from "../../math/vectors.js";
import { frameFor } from "../../plot/arrow-frame.js";
import { boundaryMarks, tints } from "../../plot/boundary-marks.js";
import { samplePositions } from "../../plot/positions.js";
import { markers, solid, stroke } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { styleAt } from "../../ui/classes.js";
import { stepAt, weightRows } from "./models.js";
import { leadOf } from "./scores.js";

/** In a projection, the line parts the right samples from the wrong ones. @param {Scene} scene @param {Model} model @param {View} view @returns {Regions} */
export function regions(scene, { w }, view) {
  if (isZero(w)) return { edge: [], areas: [] };
  if (isProjected(scene)) return { edge: halves([0, 0, 1], view).edge, areas: [] };
  const [rows, { x0, tie }] = [weightRows(scene, w), scene.settings];
  const coefficients = rows.map((row) =>
    isCurved(scene) ? conicOf(row, x0, products(scene)) : [row[0] * x0, row[1], row[2] ?? 0],
  );
  return (isCurved(scene) ? curvedRegions : straightRegions)(coefficients, view, tie === "last");
}

/** @param {Scene} scene @param {Model} model */
export function projectedPositions(scene, model) {
  const leads = scene.y.map((_, n) => leadOf(scene, model, n));
  return projected(scene.x, isZero(leads) ? [] : model.w, leads);
}

/** @type {(run: Run) => Point[]} */
const tipsOf = remember(({ scene, states }) =>
  isPlanar(scene) && scene.settings.classes
    ? states.flatMap(({ w }) => weightRows(scene, w).map(([, a, b = 0]) => /** @type {Point} */ ([a, b])))
    : [],
);

/** @param {View} view */
export const arrowFrame = (view) => frameFor(view, tipsOf);

/** The old arrows that this update changes, and ±x on its way to the tip of each. @param {View} view */
function updateArrows(view) {
  const [run, { update }, { tail, tip }] = [currentRun(), instant(), arrowFrame(view)];
  if (!run || !update) return { old: [], added: [] };
  const [before, after] = [update.old, update.fresh].map(({ w }) => weightRows(run.scene, w).map((row) => tip(row)));
  const changed = [run.scene.y[update.pick], ...stepAt(run, state.step).lowered];
  /** @type {Label[]} */
  const added = changed.map((k, i) => {
    const from = between(tail, before[k], update.slide);
    const text = `${i === 0 ? "+" : "−"}${rateAt(run, state.step) === 1 ? "" : "η"}`;
    /** @type {Point} */
    const to = [from[0] + after[k][0] - before[k][0], from[1] + after[k][1] - before[k][1]];
    return { from, to, text, letter: "x", colour: "ink" };
  });
  return { old: changed.map((k) => ({ from: tail, to: before[k] })), added: beat() > 0 ? added : [] };
}

/** @param {View} view @param {number} pixel */
function arrows(view, pixel) {
  const { tail, tip } = arrowFrame(view);
  const { old, added } = updateArrows(view);
  /** @type {Label[]} */
  const own = weightRows(state.scene, instant().drawn.w).map((row, k) => {
    const { glyph, colour } = styleAt(k);
    return { from: tail, to: tip(row), letter: "w", index: glyph, colour };
  });
  /** @param {{from: Point, to: Point}[]} segments @returns {Path} */
  const outline = (segments) => segments.flatMap(({ from, to }) => [null, ...arrow(from, to, 14 * pixel)]).slice(1);
  const traces = [
    solid("old-arrows", outline(old), "axis", 2),
    ...own.map((label, k) => solid(`arrow-${k}`, outline([label]), label.colour, 3)),
    solid("step", outline(added), "ink", 1.5),
  ];
  return { traces, labels: [...own, ...added].filter(({ from, to }) => String(from) !== String(to)) };
}

/** @type {MarkSource} */
export const runMarks = {
  marks(view, pixel) {
    const { scene, show } = state;
    const { drawn, update } = instant();
    const isBlank = isZero(drawn.w);
    const hasArrows = show.arrows && isPlanar(scene) && (!isBlank || update !== null);
    const [boundaries, vectors] = [boundaryMarks(view), hasArrows ? arrows(view, pixel) : { traces: [], labels: [] }];
    const { scale, atOrigin, tail } = arrowFrame(view);
    const guide = hasArrows && atOrigin && update ? [tail, samplePositions()[update.pick]] : [];
    return {
      traces: [...tints(view), ...boundaries.traces, stroke("guide", guide, "ink", 1.2, "dot"), ...vectors.traces],
      labels: vectors.labels,
      notes: [
        scene.y.length > 0 && isBlank && t("multiclass.plot.zero"),
        !isBlank && isProjected(scene) && t("multiclass.plot.projected"),
        isCurved(scene) && show.arrows && t("plot.curved"),
        ...boundaries.notes,
        hasArrows && scale !== 1 && t("plot.scale", { scale: about(scale) }),
        hasArrows && !atOrigin && t("plot.moved_tail"),
      ],
    };
  },
};

/** The samples that no weights get right together. @type {MarkSource} */
export const verdictMarks = {
  marks() {
    const at = blamedRows(currentVerdict()).map((n) => samplePositions()[n]);
    return { traces: [markers("witness", at, "square-open", "blame", 26, 2)], notes: [] };
  },
};
