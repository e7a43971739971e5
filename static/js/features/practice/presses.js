/** Answering on the plot: choosing points, and building with them. */
/** @import {Point} from "../../math/types.js" */
/** @import {Handler, PressActions, Press} from "../../plot/press-types.js" */
import { hold } from "../../app/edits.js";
import { REACH } from "./picture.js";
import { changeWork, choose, currentLabel, currentPoints, currentWork, setLabel } from "./work.js";

/** @param {Point} point */
const onGrid = (point) => point.map((value) => Math.max(-REACH, Math.min(REACH, Math.round(value))) + 0);

/** The row that is at this place of the grid, or −1. @param {number[]} place */
const rowAt = ([across, up]) => currentPoints().x.findIndex(([x, y]) => x === across && y === up);

/** @param {number[][]} added */
const build = (added) => changeWork({ added, reply: null });

/** Once there are enough points, a new one takes the place of the last. @param {number[]} place @param {number} label */
function add(place, label) {
  const { added, exercise } = currentWork();
  const points = [...added.slice(0, exercise.wanted - 1), [...place, label]];
  build(points);
  if (points.length < exercise.wanted) setLabel(-label);
}

/** @param {Press} press @returns {PressActions} */
function building({ point, other }) {
  const { added, exercise } = currentWork();
  const row = rowAt(onGrid(point));
  if (row < 0) return { tap: () => add(onGrid(point), other ? -currentLabel() : currentLabel()) };
  const i = row - exercise.sheet.y.length;
  if (i < 0) return {}; // a given point stays
  const [x, y, label] = added[i];
  const erase = () => build(added.toSpliced(i, 1));
  return {
    tap: erase,
    erase,
    flip: () => build(added.with(i, [x, y, -label])),
    drag(to) {
      hold(row);
      if (rowAt(onGrid(to)) < 0) build(added.with(i, [...onGrid(to), label]));
    },
  };
}

/** @type {Handler} */
export function answering(press) {
  const { question, isSolved, showsSolution } = currentWork();
  if (isSolved) return {};
  if (question.form === "points") return showsSolution ? {} : building(press);
  const row = press.row ?? rowAt(onGrid(press.point));
  return question.form.startsWith("row") && row >= 0 ? { tap: () => choose(row) } : {};
}
