/** Each step's picture, in a plane where its lengths and angles are true. */
/** @import {Point} from "../../math/types.js" */
/** @import {Drawing} from "./picture.js" */
/** @import {Worked} from "./worked.js" */
import { circleAt, shadowAndRest, updatePlane, wallAt } from "../../math/proof-steps.js";
import { t } from "../../ui/catalogue.js";
import { angleDrawing, floorDrawing, targetAxis, wallDrawing } from "./run-drawings.js";
import { leanMarks, longestMarks, ORIGIN, shadowMarks, squareStep, together } from "./update-marks.js";

/** @param {Worked} worked @param {number[]} w */
const placed = ({ target, isFlat }, w) => shadowAndRest(target, w, isFlat);

/** @param {Worked} worked @param {Point[]} tips */
export const updateBetween = ({ count, eta }, [old, fresh]) => ({ old, fresh, count, times: `${eta}y` });

/** @param {Worked} worked @returns {Drawing[]} */
export function shadowDrawings(worked) {
  if (worked.count === 0) return [];
  const tips = [worked.old, worked.fresh].map((w) => placed(worked, w));
  const reach = Math.max(0, tips[1][0]) + 0.4 * Math.max(...tips.flat().map(Math.abs));
  const least = { length: worked.leastGain, text: `${worked.eta}ρ` };
  /** @type {Drawing["marks"]} */
  const marks = (view, pixel) =>
    together(shadowMarks(updateBetween(worked, tips), [1, 0], least, pixel), targetAxis(view, reach, pixel));
  return [{ name: t("derive.picture.shadow"), holds: () => [ORIGIN, ...tips, [reach, 0]], marks }];
}

/** @param {Worked} worked @returns {Drawing[]} */
export function lengthDrawings(worked) {
  if (worked.count === 0) return [];
  const update = updateBetween(worked, updatePlane(worked.old, worked.step));
  const longest = { length: worked.longestStep, text: `${worked.eta}R` };
  const holds = () => [ORIGIN, update.old, update.fresh, squareStep(update, longest.length)];
  return [
    {
      name: t("derive.picture.lean"),
      holds,
      marks: (_, pixel) => together(leanMarks(update, longest, pixel), longestMarks(update, longest.length)),
    },
  ];
}

/** @param {Worked} worked @param {number} seen The last update that may be shown. */
export function cosineDrawings(worked, seen) {
  const { count, fresh, cosines, floors } = worked;
  return [
    angleDrawing(placed(worked, fresh), count, floors[count]),
    floorDrawing(cosines.slice(0, seen + 1), floors, count),
  ];
}

/** @param {Worked} worked @param {number} seen @param {number} imagined */
export function boundDrawings(worked, seen, imagined) {
  const { run, most } = worked;
  const [wall, radius] = [wallAt(worked, imagined), circleAt(worked, imagined)];
  const path = run.states.slice(0, seen + 1).map(({ w }) => placed(worked, w));
  return [wallDrawing({ wall, radius, closing: wallAt(worked, most), most }, path)];
}
