/** The guess on the plot: a press puts the tip of its arrow there. */
/** @import {Point} from "../../math/types.js" */
/** @import {Handler} from "../../plot/press-types.js" */
/** @import {Label, MarkSource} from "../../plot/traces.js" */

import { beat, isPausedMidUpdate } from "../../app/playback.js";
import { isPlanar } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { currentView } from "../../app/viewport.js";
import { arrowFrame } from "../../learners/perceptron/arrow-marks.js";
import { exact } from "../../math/numerals.js";
import { arrow } from "../../math/shapes.js";
import { norm } from "../../math/vectors.js";
import { snap } from "../../math/view.js";
import { markers, solid, stroke } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { currentGuess, enter, guessed, updateOf } from "./guess.js";

const AIM = 16; // pixels by which a good drag may miss

/** Is w an arrow on the plot? */
export const canDrag = () => isPlanar(state.scene) && state.show.arrows;

/** @type {Handler} */
export function placeGuess({ point, aimUnit }) {
  const guess = currentGuess();
  if (!guess || !isPausedMidUpdate() || !canDrag()) return {};
  const { x, rate } = updateOf(guess);
  /** @param {Point} to */
  function place(to) {
    const view = currentView();
    const { tail, scale } = arrowFrame(view);
    // However short the step looks, leaving w where it was must not pass.
    const aim = Math.min((AIM * aimUnit) / scale, (rate * norm(x.slice(1))) / 3);
    for (let i = 1; i < x.length; i++)
      enter(i, exact(snap((to[i - 1] - tail[i - 1]) / scale, { ...view, half: view.half / scale })), aim);
  }
  return { tap: () => place(point), drag: place };
}

/** @type {MarkSource} */
export const guessMarks = {
  marks(view, pixel) {
    const guess = currentGuess();
    if (!guess || !canDrag()) return { traces: [], notes: [] };
    const { tail, tip, scale, atOrigin } = arrowFrame(view);
    const { x, fresh, pick } = updateOf(guess);
    const end = tip(guessed(guess));
    const ends = end.every(Number.isFinite) ? [end] : [];
    // Where arrows have a scale of their own, the point does not show how long x is.
    const showsX = isPausedMidUpdate() && (scale !== 1 || !atOrigin);
    /** @type {Label[]} */
    const labels = ends.map((to) => ({ from: to, to, text: t("predict.guess"), colour: "warning" }));
    if (showsX) labels.push({ from: tail, to: tip(x), letter: "x", index: pick + 1, colour: "ink" });
    const traces = [
      solid("given", showsX ? arrow(tail, tip(x), 14 * pixel) : [], "ink", 2),
      stroke(
        "guess",
        ends.flatMap((to) => [tail, to]),
        "warning",
        2.5,
        "dash",
      ),
      stroke("miss", beat() === 3 ? ends.flatMap((from) => [from, tip(fresh)]) : [], "warning", 1.2, "dot"),
      markers("guess-tip", ends, "square-open", "warning", 14, 3),
    ];
    return { traces, labels, notes: [] };
  },
};
