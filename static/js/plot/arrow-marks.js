/** The arrows of an update: the old w, y·x, and the new w. */
/** @import {Point, View} from "../math/types.js" */
/** @import {Run} from "../model/types.js" */
import { between } from "../math/lines.js";
import { remember } from "../math/memo.js";
import { arrow, arrowScale, beside } from "../math/shapes.js";
import { contains } from "../math/view.js";
import { instant } from "../model/instant.js";
import { atEnd, beat, isBlurred } from "../model/playback.js";
import { isPlanar, isPocket } from "../model/scene.js";
import { currentRun } from "../model/selectors.js";
import { state } from "../model/store.js";
import { samplePositions } from "./positions.js";
import { labels, solid, stroke } from "./traces.js";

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
export function arrows(view, pixel) {
  const { scene, step } = state;
  const run = currentRun();
  const { drawn, update } = instant();
  const { w } = drawn;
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
      if (atOrigin) paths.guide = [tail, samplePositions()[update.pick]];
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
