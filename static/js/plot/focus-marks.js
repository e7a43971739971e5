/** Where the user is: the sample that is touched, with its score, and the keyboard's cursor. */
/** @import {MarkSource} from "./traces.js" */

import { ARROW } from "../app/edits.js";
import { isWrong, scoreOf } from "../app/mistakes.js";
import { currentMode } from "../app/mode.js";
import { weightsOnScreen } from "../app/playback.js";
import { features } from "../app/scene.js";
import { state } from "../app/store.js";
import { about, exact, tuple } from "../math/numerals.js";
import { multipliedOut } from "../math/scores.js";
import { crosshair } from "../math/shapes.js";
import { mark, rich, t } from "../ui/catalogue.js";
import { make } from "../ui/dom.js";
import { samplePositions } from "./positions.js";
import { markers, stroke } from "./traces.js";

/** A sample's number and coordinates, and its score multiplied out. @param {number} row */
export function readout(row) {
  const [{ scene }, weights] = [state, weightsOnScreen()];
  const score = scoreOf(scene, weights, row);
  const result = weights.closeCalls?.[row] ? `${score > 0 ? ">" : "<"} 0` : `= ${exact(score)}`;
  const sum = `${multipliedOut(weights.w, features(scene, row))} ${result}`;
  return make(
    "span",
    { className: "readout" },
    rich("readout.point", { row: row + 1, label: mark(scene.y[row]), at: tuple(scene.x[row], 1), sum }),
    " ",
    rich(`readout.${score === 0 ? "tie" : "side"}.${isWrong(scene, weights, row) ? "wrong" : "right"}`, {
      side: mark(score),
    }),
  );
}

/** @type {MarkSource} */
export const focusMarks = {
  isControl: true,
  inputs: () => [state.pointed, state.cursor, state.held],
  marks(view) {
    const { pointed, cursor, held } = state;
    const row = held === ARROW ? null : (held ?? pointed);
    const free = currentMode() === "choose" ? "cursor.choosing" : "cursor.keys";
    const keys = held === null ? free : held === ARROW ? "plot.cursor_on_tip" : "cursor.moving";
    return {
      traces: [
        markers("pointed", row === null ? [] : [samplePositions()[row]], "square-open", "accent", 30, 2.5),
        stroke("cursor", cursor ? crosshair(cursor, view.half / 16) : [], "accent", 2),
      ],
      notes: [row !== null && readout(row), cursor && t(keys, { at: cursor.map(about).join(", ") })],
    };
  },
};
