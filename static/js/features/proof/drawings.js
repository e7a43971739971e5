/** Each step's picture, in a plane where its lengths and angles are true. Across is along w_f. */
/** @import {Point, View} from "../../math/types.js" */
/** @import {Drawing, Sketch} from "./picture.js" */
/** @import {ProofFacts} from "./facts.js" */
import { aboutBound, compared } from "../../math/numerals.js";
import { arc, circleAt, room, shadowAndRest, updatePlane, wallAt } from "../../math/proof-steps.js";
import { arrow, circle } from "../../math/shapes.js";
import { thinned } from "../../math/thinning.js";
import { norm } from "../../math/vectors.js";
import { markers, region, solid, stroke } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { fill, make } from "../../ui/dom.js";
import { observable } from "../../ui/reactive.js";
import { leanMarks, longestMarks, moved, namedArrow, ORIGIN, shadowMarks, squareStep, together } from "./marks.js";

const COLUMNS = 300;

/** @param {Point} at @param {string} text @param {string} colour */
const note = (at, text, colour) => ({ from: at, to: at, text, colour });

/** The direction of w_f, which need not be drawn at its length. @param {View} view @param {number} reach @param {number} pixel @returns {Sketch} */
function targetAxis(view, reach, pixel) {
  /** @type {Point} */
  const tip = [reach, 0];
  return {
    traces: [
      stroke("axis", [[view.x - view.half, 0], ORIGIN], "axis", 1),
      solid("target", arrow(ORIGIN, tip, 10 * pixel), "pocket", 1.2),
    ],
    labels: [{ ...note(tip, t("derive.mark.along"), "pocket"), letter: "w", index: "f" }],
  };
}

/** The angle from w_f to w, inside the fan that the floor leaves it. @param {Point} tip @param {number} count @param {number} floor @returns {Drawing} */
function angleDrawing(tip, count, floor) {
  const [angle, widest] = [Math.atan2(tip[1], tip[0]), Math.acos(Math.min(1, floor))];
  const to = moved(ORIGIN, tip, 1 / (norm(tip) || 1));
  const [turn, fan] = [arc(0.45, 0, angle), floor > 0 ? arc(1.1, -widest, widest) : []];
  /** @type {Point} */
  const foot = [to[0], 0];
  return {
    name: t("derive.picture.angle"),
    holds: () => [ORIGIN, to, [1.5, 0.95], [0, -0.95]],
    marks: (view, pixel) =>
      together(
        {
          traces: [
            region("floor", fan.length ? [ORIGIN, ...fan] : [], "pocket-tint", "pocket", 1),
            stroke("new-shadow", [ORIGIN, foot], "accent-glow", 8),
            stroke("drops", [to, foot], "muted", 1.2, "dot"),
            stroke("angle", norm(tip) ? turn : [], "minus", 2.5),
          ],
          labels: norm(tip) ? [note(turn[30], "θ", "minus")] : [],
        },
        namedArrow("new", { from: ORIGIN, to, letter: "w", index: count, colour: "accent" }, pixel),
        targetAxis(view, 1.4, pixel),
        { traces: [], labels: fan.length ? [note(fan[angle > 0 ? 12 : 48], t("derive.mark.fan"), "pocket")] : [] },
      ),
  };
}

/** The cosine at each update seen so far, between its floor and 1. @param {number[]} cosines @param {number[]} floors @param {number} count @returns {Drawing} */
function floorDrawing(cosines, floors, count) {
  const low = cosines.reduce((least, value) => Math.min(least, value || 0), 0);
  return {
    name: t("derive.picture.floor"),
    holds: (aspect) => [ORIGIN, [aspect, 1]],
    marks(_view, _pixel, aspect) {
      /** @param {number} at @param {number} value @returns {Point} */
      const place = (at, value) => [(aspect * at) / (floors.length - 1 || 1), (value - low) / (1 - low)];
      const [actual, floor] = [cosines, floors].map((values) =>
        thinned(values, COLUMNS).map((i) => place(i, values[i])),
      );
      const now = [cosines[count], floors[count]].map((value) => (Number.isNaN(value) ? [] : [place(count, value)]));
      const [zero, one] = [place(0, 0), place(0, 1)];
      return {
        traces: [
          stroke("axes", [one, ORIGIN, null, zero, [aspect, zero[1]]], "axis", 1),
          stroke("ceiling", [one, [aspect, 1]], "muted", 1.2, "dot"),
          stroke("floor", floor, "pocket", 2),
          stroke("angle", actual, "minus", 2),
          markers("floor", now[1], "circle", "pocket", 9, 0),
          markers("angle", now[0], "circle", "minus", 9, 0),
        ],
        labels: [
          note(one, "1", "muted"),
          note(zero, "0", "muted"),
          ...now[0].map((at) => note(at, "cos θ", "minus")),
          ...now[1].map((at) => note(at, t("derive.mark.floor"), "pocket")),
          note([aspect, zero[1]], "t →", "muted"),
        ],
      };
    },
  };
}

/**
 * The room that is left for w. The view is the same for every t, so that the two are seen to race.
 * @param {{wall: number, radius: number, closing: number, most: number}} race `closing` is where they meet, at t = `most`.
 * @param {Point[]} run @returns {Drawing}
 */
function wallDrawing({ wall, radius, closing, most }, run) {
  const left = room(wall, radius);
  const [wallText, radiusText] = compared(wall, radius);
  const path = run.filter((_, i) => i % Math.ceil(run.length / COLUMNS) === 0 || i === run.length - 1);
  return {
    name: t("derive.picture.wall"),
    holds: () => [[-0.3 * closing, -0.5 * closing], [1.5 * closing, 0.5 * closing], [wall, 0], run[0]],
    marks(view, pixel, aspect) {
      const height = (0.8 * view.half) / Math.max(1, aspect);
      const traces = [
        region("circle", circle(radius), "plus-tint", "plus", 2),
        region("room", left, "accent-glow"),
        stroke(
          "wall",
          [
            [wall, view.y - view.half],
            [wall, view.y + view.half],
          ],
          "pocket",
          2.5,
        ),
        markers("closing", [[closing, 0]], "circle", "ink", 8, 0),
      ];
      const labels = [
        note([wall, height], t("derive.mark.wall", { at: wallText }), "pocket"),
        note(
          arc(radius, 0, -Math.asin(Math.min(0.9, height / radius)))[60],
          t("derive.mark.circle", { at: radiusText }),
          "plus",
        ),
        note([closing, 0], t("derive.mark.closing", { most: aboutBound(most) }), "ink"),
        ...(left.length
          ? [note([(Math.max(wall, -radius) + radius) / 2, left[40][1]], t("derive.mark.room"), "accent")]
          : []),
        ...(path.length > 1 ? [note(path[0], t("derive.mark.run"), "accent")] : []),
      ];
      const real = { traces: [stroke("new", path, "accent", 1.5)], labels: [] };
      return together({ traces, labels }, targetAxis(view, 1.55 * closing, pixel), real);
    },
  };
}

/** @param {ProofFacts} facts @param {number[]} w */
const inTargetPlane = ({ target, isFlat }, w) => shadowAndRest(target, w, isFlat);

/** @param {ProofFacts} facts @param {Point[]} tips */
export const updateBetween = ({ count, eta }, [old, fresh]) => ({ old, fresh, count, times: `${eta}y` });

/** @param {ProofFacts} facts @returns {Drawing[]} */
export function shadowDrawings(facts) {
  if (facts.count === 0) return [];
  const tips = [facts.old, facts.fresh].map((w) => inTargetPlane(facts, w));
  const reach = Math.max(0, tips[1][0]) + 0.4 * Math.max(...tips.flat().map(Math.abs));
  const least = { length: facts.leastGain, text: `${facts.eta}ρ` };
  /** @type {Drawing["marks"]} */
  const marks = (view, pixel) =>
    together(shadowMarks(updateBetween(facts, tips), [1, 0], least, pixel), targetAxis(view, reach, pixel));
  return [{ name: t("derive.picture.shadow"), holds: () => [ORIGIN, ...tips, [reach, 0]], marks }];
}

/** @param {ProofFacts} facts @returns {Drawing[]} */
export function lengthDrawings(facts) {
  if (facts.count === 0) return [];
  const update = updateBetween(facts, updatePlane(facts.old, facts.step));
  const longest = { length: facts.longestStep, text: `${facts.eta}R` };
  const holds = () => [ORIGIN, update.old, update.fresh, squareStep(update, longest.length)];
  return [
    {
      name: t("derive.picture.lean"),
      holds,
      marks: (_, pixel) => together(leanMarks(update, longest, pixel), longestMarks(update, longest.length)),
    },
  ];
}

/** @param {ProofFacts} facts @param {number} seen The last update that may be shown. */
export function cosineDrawings(facts, seen) {
  const { count, fresh, cosines, floors } = facts;
  return [
    angleDrawing(inTargetPlane(facts, fresh), count, floors[count]),
    floorDrawing(cosines.slice(0, seen + 1), floors, count),
  ];
}

/** @param {ProofFacts} facts @param {number} seen @param {number} imagined */
export function boundDrawings(facts, seen, imagined) {
  const { run, most } = facts;
  const [wall, radius] = [wallAt(facts, imagined), circleAt(facts, imagined)];
  const path = run.states.slice(0, seen + 1).map(({ w }) => inTargetPlane(facts, w));
  return [wallDrawing({ wall, radius, closing: wallAt(facts, most), most }, path)];
}

/** The slider for a number of updates that is only imagined. It runs half as far again as the bound. @param {number} usual Its place until it is moved, as a share of the bound. */
export function imaginedSlider(usual) {
  const [local, change] = observable({ chosen: /** @type {number | null} */ (null) });
  const input = make("input", { type: "range", min: "1", ariaLabel: t("derive.imagine") });
  const reading = make("span");
  input.oninput = () => change({ chosen: input.valueAsNumber });
  return {
    element: make("div", { className: "slider" }, input, reading),
    /** Fit the slider to a bound, and give its t. @param {number} most */
    within(most) {
      const last = Math.ceil(1.5 * most) + 1;
      const imagined = Math.min(last, local.chosen ?? Math.max(1, Math.round(usual * most)));
      Object.assign(input, { max: String(last), value: String(imagined) });
      fill(reading, t("derive.imagined", { count: imagined }));
      return imagined;
    },
  };
}
