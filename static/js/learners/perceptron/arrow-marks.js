/** The arrows of an update: the old w, each y·x, and the new w. */
/** @import {Run} from "../../app/types.js" */
/** @import {Path, Point, View} from "../../math/types.js" */
/** @import {Label} from "../../plot/traces.js" */
import { finalAnswer } from "../../app/answers.js";
import { instant } from "../../app/instant.js";
import { keyForLearner, learnerOf } from "../../app/learner.js";
import { beat, isTooFastToFollow, showsAnswer } from "../../app/playback.js";
import { allFeatures, isPlanar } from "../../app/scene.js";
import { currentRun, updatesBefore } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { rateAt, rowsOf } from "../../app/visits.js";
import { between } from "../../math/lines.js";
import { remember } from "../../math/memo.js";
import { about } from "../../math/numerals.js";
import { arrow } from "../../math/shapes.js";
import { frameFor } from "../../plot/arrow-frame.js";
import { samplePositions } from "../../plot/positions.js";
import { solid, stroke } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { styleOf } from "../../ui/classes.js";

/** A batch with more rows than this is shown as one total for each class. */
export const MOST_PIECES = 6;

/** Update t in pieces: each row's η·y·x, or for many rows, each class's total. `reached` is w once a piece is added. @param {Run} run @param {number} t */
export function piecesOf(run, t) {
  const [{ scene, states }, all] = [run, rowsOf(run, t)];
  const byClass = () => [1, -1].map((label) => all.filter((n) => scene.y[n] === label)).filter(({ length }) => length);
  const x = allFeatures(scene);
  /** @param {number} n */
  const multiple = (n) => learnerOf(scene).multiple?.(run, t, n) ?? rateAt(run, t) * scene.y[n];
  let reached = states[t - 1].w;
  return (all.length > MOST_PIECES ? byClass() : all.map((n) => [n])).map((rows) => {
    const [from, label] = [reached, scene.y[rows[0]]];
    const multiples = rows.map(multiple);
    reached = from.map((value, i) => rows.reduce((sum, n, k) => sum + multiples[k] * x[n][i], value));
    return { rows, label, from, reached };
  });
}

/** @param {number[]} w @returns {Point} */
export const inPlane = (w) => [w[1], w[2] ?? 0];

/** Every place that an arrow's tip reaches in a run. */
const tipsOf = remember((/** @type {Run} */ run) => {
  const onTheWay = isPlanar(run.scene) ? run.batches?.flatMap((_, i) => piecesOf(run, i + 1)) : null;
  return [...run.states.map(({ w }) => w), ...(onTheWay ?? []).map(({ reached }) => reached)].map(inPlane);
});

/** @param {View} view */
export const arrowFrame = (view) => frameFor(view, tipsOf);

/** What a piece is multiplied by, as it is written before it. @param {Run} run @param {number[]} rows @param {number} label */
function coefficientOf(run, rows, label) {
  const own = learnerOf(run.scene).multiple?.(run, state.step, rows[0]);
  if (own === undefined) return `${label > 0 ? "+" : "−"}${rateAt(run, state.step) === 1 ? "" : "η"}`;
  return rows.length > 1 ? "" : `${own < 0 ? "" : "+"}${about(own)} `;
}

/** Each piece of the update, on its way from the tail to its place in the sum. @param {Run} run @param {View} view @param {number} slide @returns {Label[]} */
function slidingArrows(run, view, slide) {
  const { tail, tip } = arrowFrame(view);
  return piecesOf(run, state.step).map(({ rows, label, from, reached }) => {
    const [a, b] = [tip(from), tip(reached)];
    const start = between(tail, a, slide);
    const text = coefficientOf(run, rows, label);
    const name =
      rows.length === 1
        ? { text, letter: "x", index: rows[0] + 1 }
        : {
            text: `${text} ${t(keyForLearner(run.scene, "plot.total"), { n: rows.length, label: styleOf(label).glyph })}`,
          };
    return { from: start, to: [start[0] + b[0] - a[0], start[1] + b[1] - a[1]], colour: "ink", ...name };
  });
}

/** The old w, each y·x on its way to the old w's tip, and the new w. @param {View} view @param {number} pixel */
export function arrows(view, pixel) {
  const [scene, step] = [state.scene, updatesBefore() + state.step];
  const run = currentRun();
  const { drawn, update } = instant();
  const { tail, tip, atOrigin } = arrowFrame(view);
  const colour = showsAnswer() ? "pocket" : "accent";
  /** @type {Record<string, Path[]>} */
  const paths = { guide: [], old: [], step: [], new: [] };
  /** @type {Label[]} */
  const labels = [];
  /** @param {string} uid @param {Label} label */
  function add(uid, label) {
    const path = arrow(label.from, label.to, 14 * pixel);
    if (path.length === 0) return;
    paths[uid].push(path);
    labels.push(label);
  }
  if (state.show.arrows && isPlanar(scene)) {
    if (run && update) {
      if (atOrigin && update.rows.length <= MOST_PIECES)
        paths.guide = update.rows.map((n) => [tail, samplePositions()[n]]);
      add("old", { from: tail, to: tip(update.old.w), letter: "w", index: step - 1, colour: "muted" });
      if (beat() > 0) for (const piece of slidingArrows(run, view, update.slide)) add("step", piece);
    }
    const index = run && showsAnswer() ? (finalAnswer(run)?.t ?? t("plot.average.index")) : step;
    if (!update || update.swing > 0) add("new", { from: tail, to: tip(drawn.w), letter: "w", index, colour });
  }
  /** @param {string} uid */
  const joined = (uid) => paths[uid].flatMap((path) => [null, ...path]).slice(1);
  const traces = [
    stroke("guide", joined("guide"), "ink", 1.2, "dot"),
    ...(isTooFastToFollow()
      ? []
      : [solid("old", joined("old"), "muted", 2.5), solid("step", joined("step"), "ink", 2)]),
    solid("new", joined("new"), colour, 3),
  ];
  return { traces, labels, isChain: paths.step.length > 1 };
}
