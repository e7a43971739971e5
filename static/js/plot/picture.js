/** The moving part of the picture at this instant of the run. */
/** @import {Point, Run, View} from "../model/types.js" */
import { atEnd, BEATS, beat, isBlurred, isHurried, reducedMotion, weightsOnScreen } from "../model/playback.js";
import { allFeatures, improved, isCurved, isPlanar, isPocket, isProjected, isWrong, isZero } from "../model/scene.js";
import { currentRun, remember, state } from "../model/store.js";
import { about } from "../ui/numbers.js";
import { t } from "../ui/words.js";
import { arrow, arrowScale, beside, between, contains, towards } from "./geometry.js";
import { labels, magnification, markers, region, sampleSize, solid, stroke } from "./marks.js";
import { boundary, lineOf, positions } from "./plane.js";

/** How far through beat 1 (the slide) or 2 (the swing) we are, eased. @param {1 | 2} which */
function through(which) {
  if (isHurried()) return 1;
  const share = Math.max(0, Math.min(1, (state.progress - BEATS[which - 1]) / (BEATS[which] - BEATS[which - 1])));
  return reducedMotion.matches ? Math.floor(share) : share * share * (3 - 2 * share);
}

const swung = remember((/** @type {number[]} */ old, /** @type {number[]} */ fresh, /** @type {number} */ share) =>
  old.map((value, i) => value + share * (fresh[i] - value)),
);

/** The weights at this instant, and the update under way if there is one to show. */
export function instant() {
  const run = currentRun();
  const settled = weightsOnScreen();
  if (!run || state.step === 0 || isBlurred() || (isPocket(run) && atEnd()))
    return { w: settled, settled, update: null };
  const [{ w: old }, { w: fresh, pick }] = run.states.slice(state.step - 1, state.step + 1);
  // w itself is interpolated, and the line derived from it, so the two stay perpendicular.
  const swing = through(2);
  const w = swing === 0 ? old : swing === 1 ? fresh : swung(old, fresh, swing);
  // Projected samples cross the line during the swing, and their rings must go as they do.
  return { w, settled: isProjected(state.scene) ? w : settled, update: { old, fresh, pick, swing, slide: through(1) } };
}

/** The rings around the mistakes. */
export function rings() {
  const { scene, run } = state;
  const { w, settled } = instant();
  const at = positions(scene, w);
  const size = sampleSize(at.length);
  const [x, tolerance] = [allFeatures(scene), run?.tolerance ?? 0];
  const ringed = isZero(settled) ? [] : at.filter((_, n) => isWrong(scene, n, settled, tolerance, x[n]));
  return markers("rings", ringed, "circle-open", "ink", size * 2.1, size / 11);
}

/** @param {number[]} w @returns {Point} */
const inPlane = (w) => [w[1], w[2] ?? 0];

/** Where arrows start, and the scale that they share: chosen once for a run and view. */
export const arrowFrame = remember((/** @type {Run | null} */ run, /** @type {View} */ view) => {
  const atOrigin = contains(view, [0, 0]);
  /** @type {Point} */
  const tail = atOrigin ? [0, 0] : [view.x, view.y];
  const scale = arrowScale(run?.states.map(({ w }) => inPlane(w)) ?? [], tail, view);
  /** @param {number[]} w @returns {Point} */
  const tip = (w) => [tail[0] + scale * w[1], tail[1] + scale * (w[2] ?? 0)];
  return { atOrigin, tail, scale, tip };
});

/** The old w, y·x on its way to the old w's tip, and the new w. @param {View} view @param {number} pixel */
function arrows(view, pixel) {
  const { scene, step } = state;
  const run = currentRun();
  const { w, update } = instant();
  const { tail, tip, atOrigin } = arrowFrame(state.run, view);
  const [head, gap] = [14 * pixel, 19 * pixel];
  /** @type {Record<string, Point[]>} */
  const paths = { guide: [], old: [], step: [], new: [] };
  const names = [];
  const isAnswer = run !== null && isPocket(run) && atEnd();
  if (state.show.arrows && isPlanar(scene)) {
    const moved = !update || update.swing > 0;
    if (moved) paths.new = arrow(tail, tip(w), head);
    if (paths.new.length) {
      const index = isAnswer ? run.states[step].pocket_t : step;
      names.push({
        at: beside(tail, tip(w), tip(update?.old ?? w), gap),
        letter: "w",
        index,
        colour: isAnswer ? "pocket" : "accent",
      });
    }
    if (update) {
      const [from, to] = [tip(update.old), tip(update.fresh)];
      const start = between(tail, from, update.slide);
      /** @type {Point} */
      const end = [start[0] + to[0] - from[0], start[1] + to[1] - from[1]];
      paths.old = arrow(tail, from, head);
      if (atOrigin) paths.guide = [tail, positions(scene, w)[update.pick]];
      if (beat() > 0) paths.step = arrow(start, end, head);
      if (paths.old.length)
        names.push({ at: beside(tail, from, to, gap), letter: "w", index: step - 1, colour: "muted" });
      if (paths.step.length) {
        const { rate } = scene.settings;
        const before = `${scene.y[update.pick] > 0 ? "+" : "−"}${rate === 1 ? "" : "η"}`;
        const other = paths.old.length ? tail : beside(tail, tip(w), from, gap);
        names.push({
          at: beside(start, end, other, 1.2 * gap),
          before,
          letter: "x",
          index: update.pick + 1,
          colour: "ink",
        });
      }
    }
  }
  return [
    stroke("guide", paths.guide, "ink", 1.2, "dot"),
    ...(isBlurred() ? [] : [solid("old", paths.old, "muted", 2.5), solid("step", paths.step, "ink", 2)]),
    solid("new", paths.new, isAnswer ? "pocket" : "accent", 3),
    labels("names", names),
  ];
}

/** The traces, and a few words on whatever in them needs explaining. @param {View} view @param {number} size In pixels. */
export function picture(view, size) {
  const { scene, step } = state;
  const run = currentRun();
  const { w, update } = instant();
  const at = positions(scene, w);
  const { edge, plus, minus } = boundary(scene, w, view);
  const hasLine = !isZero(w.slice(1));
  const isOutside = hasLine && edge.length === 0;
  const inPlot = !isProjected(scene);

  const pocketed = run && isPocket(run) ? run.states[run.states[beat() < 3 && step ? step - 1 : step].pocket_t] : null;
  const isAnswer = pocketed !== null && atEnd();
  const earlier = isAnswer ? run?.states[step].w : update?.old;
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
    ...arrows(view, (2 * view.half * magnification()) / size),
  ];

  const { scale, atOrigin } = arrowFrame(state.run, view);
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
  return { traces, notes: notes.filter((note) => typeof note === "string") };
}
