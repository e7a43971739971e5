/** The three things that the proof is made of: w_f, ρ and R. */
/** @import {Point} from "../../../../math/types.js" */
/** @import {Handler} from "../../../../plot/press-types.js" */
/** @import {Screen} from "../../types.js" */
import { state } from "../../../../app/store.js";
import { about, compared } from "../../../../math/numerals.js";
import { distances } from "../../../../math/proof-steps.js";
import { dot, norm } from "../../../../math/vectors.js";
import { samplePositions } from "../../../../plot/positions.js";
import { markers } from "../../../../plot/traces.js";
import { notation, rich, t } from "../../../../ui/catalogue.js";
import { button, make } from "../../../../ui/dom.js";
import { derived, observable, requestFrame } from "../../../../ui/reactive.js";
import {
  distanceMarks,
  gapMarks,
  namedArrow,
  ORIGIN,
  reachMarks,
  targetMarks,
  together,
} from "../../../proof/marks.js";
import { derivation } from "../../../proof/steps.js";
import { onPick, paragraph } from "../../screen-parts.js";
import { proofScreen, widest } from "./screen.js";

const DEGREE = Math.PI / 180;
const SNAP = 1.5; // degrees from the best line, within which a hand has found it

/** @returns {Screen} */
export function proofGap() {
  const dial = make("input", {
    type: "range",
    min: "-180",
    max: "180",
    value: "125",
    ariaLabel: t("lesson.proofGap.turn"),
  });
  dial.oninput = requestFrame;
  const degrees = derived(() => dial.valueAsNumber);
  /** @param {Point} point */
  function turnTo([x, y]) {
    dial.value = String(Math.atan2(y, x) / DEGREE);
    requestFrame();
  }
  function line() {
    const [best, angle] = [widest(), degrees() * DEGREE];
    /** @type {Point} */
    const turned = [Math.cos(angle), Math.sin(angle)];
    const isBest = best !== null && dot(best.unit, turned) >= Math.cos(SNAP * DEGREE);
    const unit = isBest ? best.unit : turned;
    const each = distances(unit, state.scene.x, state.scene.y);
    return { unit, isBest, gap: Math.min(...each), wrong: samplePositions().filter((_, n) => each[n] <= 0) };
  }
  /** @type {Handler} The arrow turns as far as the hand does about the origin, so the line can be taken anywhere. */
  function turn({ point, row }) {
    const lead = dial.valueAsNumber * DEGREE - Math.atan2(point[1], point[0]);
    /** @param {Point} to */
    const drag = ([x, y]) => turnTo([Math.cos(Math.atan2(y, x) + lead), Math.sin(Math.atan2(y, x) + lead)]);
    return row === null ? { drag } : {};
  }
  const [local, change] = observable({ wasShown: false });
  const show = button(t("lesson.proofGap.show"), () => {
    change({ wasShown: true });
    turnTo(widest()?.unit ?? line().unit);
  });
  return proofScreen({
    presses: [turn],
    controls: make("div", { className: "slider" }, dial, show),
    sketch(view, pixel) {
      const { unit, isBest, gap, wrong } = line();
      const traces = [
        markers("wrong", wrong, "circle-open", "ink", 27, 1.2),
        markers("grip", [unit], "circle", "pocket-tint", 32, 0),
        markers("grip", [unit], "circle-open", "pocket", 32, 1),
      ];
      const name = isBest ? { letter: "w", index: "f" } : { text: t("lesson.drag_me") };
      const arrow = namedArrow("target", { from: ORIGIN, to: unit, ...name, colour: "pocket" }, pixel, 2);
      const labels = arrow.labels.map((label) => ({ ...label, from: unit }));
      return together(gapMarks(unit, gap, view), { traces, labels }, { ...arrow, labels: [] });
    },
    words() {
      const { isBest, gap, wrong } = line();
      const working = ["separable", "margin", "target"].map((name) => paragraph(`proofGap.${name}`));
      if (wrong.length) return { status: rich("lesson.proofGap.wrong", { n: wrong.length }), working };
      const values = { gap: about(gap) };
      return {
        status: rich(isBest ? "lesson.proofGap.widest" : "lesson.proofGap.wider", values),
        tone: isBest && !local.wasShown ? "right" : undefined,
        working,
      };
    },
  });
}

/** The point that was last tapped. */
function tapped() {
  const [local, change] = observable({ row: /** @type {number | null} */ (null) });
  return { row: () => local.row, presses: [onPick((row) => change({ row }))] };
}

/** @returns {Screen} */
export function proofDistance() {
  const { row, ...choosing } = tapped();
  /** Until one is tapped, the point whose shadow is easiest to see stands as an example. @param {Point} unit */
  function shownRow(unit) {
    const spread = samplePositions().map(([x, y]) => dot(unit, [x, y]) * Math.abs(unit[0] * y - unit[1] * x));
    return row() ?? spread.indexOf(Math.max(...spread));
  }
  return proofScreen({
    ...choosing,
    sketch(view, pixel) {
      const best = widest();
      if (!best) return together();
      const names = { shadow: t("lesson.proofDistance.shadow"), distance: t("lesson.proofDistance.distance") };
      const point = distanceMarks(samplePositions()[shownRow(best.unit)], best.unit, names, pixel);
      return together(gapMarks(best.unit, best.margin, view), targetMarks(best.unit, view, pixel), point);
    },
    words() {
      const best = widest();
      if (!best) return {};
      const n = shownRow(best.unit);
      const [label, shadow] = [state.scene.y[n], dot(best.unit, samplePositions()[n])];
      const isNearest = Math.abs(shadow) <= best.margin * (1 + 1e-6);
      const [distance, margin] = compared(isNearest ? best.margin : Math.abs(shadow), best.margin);
      const lines = [
        {
          left: notation("y\u00a0[gain|*w*_fᵀ*x*]"),
          right: rich("lesson.proofDistance.equals"),
          reason: rich("lesson.proofDistance.sign"),
          numbers: label > 0 ? `= (+1) × ${distance} = ${distance}` : `= (−1) × (−${distance}) = ${distance}`,
        },
        { right: notation("≥ [margins|ρ]"), reason: rich("derive.why.margin"), numbers: `≥ ${margin}` },
      ];
      const working = [derivation(lines)];
      if (row() === null) return { working };
      const status = rich(`lesson.proofDistance.${isNearest ? "nearest" : "further"}`, { distance });
      return { status, tone: isNearest ? "right" : undefined, working };
    },
  });
}

/** @returns {Screen} */
export function proofLongest() {
  const { row, ...choosing } = tapped();
  function chosen() {
    const n = row();
    if (n === null) return null;
    const x = samplePositions()[n];
    return { x, longer: samplePositions().filter((other) => norm(other) > norm(x) * (1 + 1e-12)).length };
  }
  return proofScreen({
    ...choosing,
    sketch(_view, pixel) {
      const point = chosen();
      return point ? reachMarks(point.x, `${point.longer ? "" : "R = "}${about(norm(point.x))}`, pixel) : together();
    },
    words() {
      const [point, working] = [chosen(), [paragraph("proofLongest.radius")]];
      if (!point) return { working };
      const values = { length: about(norm(point.x)), n: point.longer };
      if (point.longer) return { status: rich("lesson.proofLongest.wrong", values), tone: "wrong", working };
      return { status: rich("lesson.proofLongest.right", values), tone: "right", working };
    },
  });
}
