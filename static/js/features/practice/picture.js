/** An exercise on the main plot: numbered points, the lines and rings that do not give the answer away, and answering by pressing on it. */
/** @import {Point, View} from "../../math/types.js" */
/** @import {Handler, Press, PressActions} from "../../plot/press-types.js" */
/** @import {Label, Marks, MarkSource} from "../../plot/traces.js" */
import { hold } from "../../app/point-edits.js";
import { state } from "../../app/store.js";
import { inPlane } from "../../learners/perceptron/arrow-marks.js";
import { boundary } from "../../learners/perceptron/boundary.js";
import { same } from "../../math/memo.js";
import { about } from "../../math/numerals.js";
import { arrow, crosshair, visibleScale } from "../../math/shapes.js";
import { isZero } from "../../math/vectors.js";
import { samplePositions } from "../../plot/positions.js";
import { labels, markers, region, solid, stroke } from "../../plot/traces.js";
import { rich, t } from "../../ui/catalogue.js";
import { changeWork, choose, currentLabel, currentPicture, currentPoints, currentWork, setLabel } from "./work.js";

export const REACH = 5; // of the grid, on each side of the origin
export const VIEW = { x: 0, y: 0, half: REACH + 0.8 };

const TICKS = Array.from({ length: 2 * REACH + 1 }, (_, i) => i - REACH);
const GRID = TICKS.flatMap((x) => TICKS.map((y) => /** @type {Point} */ ([x, y])));

/** @param {View} view @param {number} pixel @returns {Marks} */
function marks(view, pixel) {
  const { scene, cursor } = state;
  const { exercise, question, chosen, showsSolution, isSolved } = currentWork();
  const { w, old, pocket, ringed, lit, added } = currentPicture();
  const at = samplePositions();
  /** @param {number[]} rows */
  const places = (rows) => at.filter((_, n) => rows.includes(n));
  /** @param {number[] | null} weights */
  const sides = (weights) => (weights ? boundary(scene, weights, view) : { edge: [], plus: [], minus: [] });
  const { plus, minus } = sides(pocket ?? w);
  const hasLine = w !== null && !isZero(w.slice(1));

  // With a bias, w has a third number, which the plane cannot show.
  const direction = hasLine && exercise.sheet.x0 === 0 ? inPlane(w) : null;
  const scale = direction ? visibleScale(direction, 1, [0, 0], view) : 1;
  /** @type {Point | null} */
  const tip = direction && [scale * direction[0], scale * direction[1]];

  /** @type {Label[]} */
  const numbers = at.map((point, n) => ({ from: point, to: point, text: String(n + 1), colour: "ink" }));
  /** @type {Point[]} Always at the upper right, so that no number is taken for a neighbour's. */
  const corners = at.map(([x, y]) => [x + 17 * pixel, y + 15 * pixel]);
  const vacant = GRID.filter((place) => !at.some((point) => same(point, place)));
  const isChoosing = question.form.startsWith("row") && !isSolved;
  return {
    traces: [
      region("plus", plus, "plus-tint"),
      region("minus", minus, "minus-tint"),
      markers("grid", question.form === "points" ? vacant : [], "circle-open", "axis", 2, 2),
      markers("lit", places(lit), "circle-open", "glow", 25, 9),
      markers("mistakes", places(ringed), "circle-open", "ink", 27, 1.2),
      markers("chosen", places(isChoosing ? chosen : []), "square-open", "accent", 23, 2.5),
      stroke("previous", sides(old).edge, "muted", 1.5, "dash"),
      stroke("pocket", sides(pocket).edge, "pocket", 2.5),
      stroke("boundary", sides(w).edge, "accent", 2.5),
      solid("new", tip ? arrow([0, 0], tip, 14 * pixel) : [], "accent", 3),
      stroke("cursor", cursor ? crosshair(cursor, view.half / 16) : [], "accent", 2),
      labels("numbers", numbers, corners),
    ],
    labels: tip ? [{ from: [0, 0], to: tip, letter: "w", colour: "accent" }] : [],
    notes: [
      cursor && t("practice.note.cursor", { at: cursor.map(about).join(", ") }),
      showsSolution && added.length > 0 && t("practice.note.example"),
      !w && !old && question.form !== "points" && t("practice.note.hidden"),
      hasLine && rich(old ? "practice.note.next" : "practice.note.line"),
      pocket && t("practice.note.pocket"),
      ringed.length > 0 && t("practice.note.ringed"),
      old && t(w ? "practice.note.old" : "practice.note.last"),
      scale !== 1 && t("plot.scale", { scale: about(scale) }),
    ],
  };
}

/** @type {MarkSource} */
export const exerciseMarks = { marks };

/** @param {Point} point */
const onGrid = (point) => point.map((value) => Math.max(-REACH, Math.min(REACH, Math.round(value))) + 0);

/** The row that is at this place of the grid, or −1. @param {number[]} place */
const rowAt = ([across, up]) => currentPoints().x.findIndex(([x, y]) => x === across && y === up);

/** @param {number[][]} added */
const setAddedPoints = (added) => changeWork({ added, reply: null });

/** Once there are enough points, a new one takes the place of the last. @param {number[]} place @param {number} label */
function add(place, label) {
  const { added, exercise } = currentWork();
  const points = [...added.slice(0, exercise.points_to_add - 1), [...place, label]];
  setAddedPoints(points);
  if (points.length < exercise.points_to_add) setLabel(-label);
}

/** @param {Press} press @returns {PressActions} */
function buildByPress({ point, other }) {
  const { added, exercise } = currentWork();
  const row = rowAt(onGrid(point));
  if (row < 0) return { tap: () => add(onGrid(point), other ? -currentLabel() : currentLabel()) };
  const i = row - exercise.sheet.y.length;
  if (i < 0) return {}; // a given point stays
  const [x, y, label] = added[i];
  const erase = () => setAddedPoints(added.toSpliced(i, 1));
  return {
    tap: erase,
    erase,
    flip: () => setAddedPoints(added.with(i, [x, y, -label])),
    drag(to) {
      hold(row);
      if (rowAt(onGrid(to)) < 0) setAddedPoints(added.with(i, [...onGrid(to), label]));
    },
  };
}

/** @type {Handler} */
export function answerByPress(press) {
  const { question, isSolved, showsSolution } = currentWork();
  if (isSolved) return {};
  if (question.form === "points") return showsSolution ? {} : buildByPress(press);
  const row = press.row ?? rowAt(onGrid(press.point));
  return question.form.startsWith("row") && row >= 0 ? { tap: () => choose(row) } : {};
}
