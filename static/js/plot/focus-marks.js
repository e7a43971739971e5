/** Where the user is: the sample pointed at, and the keyboard's cursor. */
/** @import {MarkSource} from "./traces.js" */
import { about } from "../math/numerals.js";
import { crosshair } from "../math/shapes.js";
import { state } from "../model/store.js";
import { t } from "../ui/catalogue.js";
import { samplePositions } from "./positions.js";
import { markers, stroke } from "./traces.js";

/** @type {MarkSource} */
export const focusMarks = {
  inputs: () => [state.pointed, state.cursor, state.held],
  marks(view) {
    const { pointed, cursor, held } = state;
    return {
      traces: [
        markers("pointed", pointed === null ? [] : [samplePositions()[pointed]], "square-open", "accent", 30, 2.5),
        stroke("cursor", cursor ? crosshair(cursor, view.half / 16) : [], "accent", 2),
      ],
      notes: [cursor && t(held === null ? "cursor.keys" : "cursor.moving", { at: cursor.map(about).join(", ") })],
    };
  },
};
