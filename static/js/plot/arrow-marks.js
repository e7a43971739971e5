/** The arrows of an update: the old w, y·x, and the new w. */
/** @import {Point, View} from "../math/types.js" */
/** @import {Run} from "../model/types.js" */
/** @import {Label} from "./traces.js" */
import { between } from "../math/lines.js";
import { remember } from "../math/memo.js";
import { arrow, arrowScale } from "../math/shapes.js";
import { contains } from "../math/view.js";
import { ARROW } from "../model/edits.js";
import { instant } from "../model/instant.js";
import { atEnd, beat, isBlurred } from "../model/playback.js";
import { isPlanar, isPocket } from "../model/scene.js";
import { currentRun } from "../model/selectors.js";
import { state } from "../model/store.js";
import { samplePositions } from "./positions.js";
import { solid, stroke } from "./traces.js";

/** @param {number[]} w @returns {Point} */
export const inPlane = (w) => [w[1], w[2] ?? 0];

const frameOf = remember((/** @type {Run | null} */ run, /** @type {View} */ view) => {
  const atOrigin = contains({ ...view, half: 0.9 * view.half }, [0, 0]);
  /** @type {Point} */
  const tail = atOrigin ? [0, 0] : [view.x, view.y];
  const scale = arrowScale(run?.states.map(({ w }) => inPlane(w)) ?? [], tail, view);
  /** @param {number[]} w @returns {Point} */
  const tip = (w, by = scale) => [tail[0] + by * w[1], tail[1] + by * (w[2] ?? 0)];
  return { atOrigin, tail, scale, tip };
});

/** @type {Run | null} */
let fittedRun = null;

/** Where arrows start, and the scale that they share. It is chosen once for a run, and stays while w is held. @param {View} view */
export function arrowFrame(view) {
  if (state.held !== ARROW) fittedRun = state.run;
  return frameOf(fittedRun, view);
}

/** The old w, y·x on its way to the old w's tip, and the new w. @param {View} view @param {number} pixel */
export function arrows(view, pixel) {
  const { scene, step } = state;
  const run = currentRun();
  const { drawn, update } = instant();
  const { tail, tip, atOrigin } = arrowFrame(view);
  const isAnswer = run !== null && isPocket(run) && atEnd();
  const colour = isAnswer ? "pocket" : "accent";
  /** @type {Record<string, Point[]>} */
  const paths = { guide: [], old: [], step: [], new: [] };
  /** @type {Label[]} */
  const labels = [];
  /** @param {string} uid @param {Label} label */
  function add(uid, label) {
    paths[uid] = arrow(label.from, label.to, 14 * pixel);
    if (paths[uid].length) labels.push(label);
  }
  if (state.show.arrows && isPlanar(scene)) {
    if (update) {
      const [from, to] = [tip(update.old), tip(update.fresh)];
      const start = between(tail, from, update.slide);
      /** @type {Point} */
      const end = [start[0] + to[0] - from[0], start[1] + to[1] - from[1]];
      const text = `${scene.y[update.pick] > 0 ? "+" : "−"}${scene.settings.rate === 1 ? "" : "η"}`;
      if (atOrigin) paths.guide = [tail, samplePositions()[update.pick]];
      add("old", { from: tail, to: from, letter: "w", index: step - 1, colour: "muted" });
      if (beat() > 0) add("step", { from: start, to: end, text, letter: "x", index: update.pick + 1, colour: "ink" });
    }
    const index = isAnswer ? run.states[step].pocket_t : step;
    if (!update || update.swing > 0) add("new", { from: tail, to: tip(drawn.w), letter: "w", index, colour });
  }
  const traces = [
    stroke("guide", paths.guide, "ink", 1.2, "dot"),
    ...(isBlurred() ? [] : [solid("old", paths.old, "muted", 2.5), solid("step", paths.step, "ink", 2)]),
    solid("new", paths.new, colour, 3),
  ];
  return { traces, labels };
}
