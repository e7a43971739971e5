/** Marks the sample that the user points at, with its score, and the keyboard's cursor. */
/** @import {MarkSource} from "./traces.js" */
import { currentLearner } from "../app/learner.js";
import { modelOnScreen } from "../app/playback.js";
import { currentMode } from "../app/selectors.js";
import { ARROW_TIP, state } from "../app/store.js";
import { about } from "../math/numerals.js";
import { crosshair } from "../math/shapes.js";
import { t } from "../ui/catalogue.js";
import { samplePositions } from "./positions.js";
import { markers, stroke } from "./traces.js";

/** @param {number} row */
export const readoutOnScreen = (row) => currentLearner().readout(state.scene, modelOnScreen(), row);

/** @type {MarkSource} */
export const focusMarks = {
  isControl: true,
  marks(view) {
    const { pointed, cursor, held } = state;
    const row = held === ARROW_TIP ? null : (held ?? pointed);
    const free = currentMode() === "choose" ? "cursor.choosing" : "cursor.keys";
    const keys = held === null ? free : held === ARROW_TIP ? "plot.cursor_on_tip" : "cursor.moving";
    return {
      traces: [
        markers("pointed", row === null ? [] : [samplePositions()[row]], "square-open", "accent", 30, 2.5),
        stroke("cursor", cursor ? crosshair(cursor, view.half / 16) : [], "accent", 2),
      ],
      notes: [row !== null && readoutOnScreen(row), cursor && t(keys, { at: cursor.map(about).join(", ") })],
    };
  },
};
