/** What the screens of the proof share: the same points, supposed separable, and none of the Playground's marks. */
/** @import {View} from "../../../../math/types.js" */
/** @import {PlotOverrides} from "../../../../plot/overrides.js" */
/** @import {Handler} from "../../../../plot/press-types.js" */
/** @import {Sketch} from "../../../proof/picture.js" */
/** @import {Screen} from "../../types.js" */
import { goTo } from "../../../../app/playback.js";
import { currentVerdict } from "../../../../app/selectors.js";
import { state } from "../../../../app/store.js";
import { arrowFrame, inPlane } from "../../../../learners/perceptron/arrow-marks.js";
import { HOME } from "../../../../math/view.js";
import { sampleMarks } from "../../../../plot/sample-marks.js";
import { t } from "../../../../ui/catalogue.js";
import { cursorMarks, dragPoints, sceneOf } from "../../screen-parts.js";

/** The best line's arrow and its margin, once they are known. */
export function widest() {
  const verdict = currentVerdict();
  return verdict?.target && verdict.margin ? { unit: inPlane(verdict.target), margin: verdict.margin } : null;
}

/** The points are drawn faintly while the arrows are the subject. */
export const faintSamples = () => sampleMarks().map((trace) => ({ ...trace, opacity: 0.35 }));

/** @type {Handler} A drag makes another run. These screens are about one update, so they stay at its number. */
function dragAtSameUpdate(press) {
  const [{ drag }, { step }] = [dragPoints(press), state];
  if (!drag) return {};
  return {
    drag(to) {
      drag(to);
      goTo(step);
    },
  };
}

/**
 * @param {Omit<Screen, "moment" | "overrides"> & Pick<PlotOverrides, "presses" | "samples">
 *   & {step?: number, half?: number, sketch?: (view: View, pixel: number) => Sketch}} parts
 * @returns {Screen}
 */
export function proofScreen({ step = 0, half = HOME.half, sketch, presses = [], samples, ...screen }) {
  /** @param {View} view @param {number} pixel */
  function marks(view, pixel) {
    const { scale } = arrowFrame(view);
    const notes = [screen.hasPlayer === true && scale !== 1 && t("plot.scale", { scale })];
    return { traces: [], ...sketch?.(view, pixel), notes };
  }
  return {
    ...screen,
    moment: { ...sceneOf("first", {}, step), view: { ...HOME, half } },
    overrides: {
      marks: [{ marks }, cursorMarks],
      presses: [dragAtSameUpdate, ...presses],
      samples,
      axes: ["", ""],
      hideRings: true,
    },
    separable: true,
  };
}
