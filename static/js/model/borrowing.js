/** The lesson, the exercises and slides use the one store and plot. Meanwhile the user's own work is set aside here. */
/** @import {Moment} from "./types.js" */
import { REWOUND, settledStep } from "./playback.js";
import { change, LEFT_BEHIND, state, USUALLY_SHOWN } from "./store.js";

/** @type {Partial<typeof state> | null} */
let own = null;

const UNTOUCHED = { ...REWOUND, ...LEFT_BEHIND, past: [], future: [] };

export const isBorrowed = () => own !== null;

/** The state with the user's own work in it, whoever has the store. @returns {typeof state} */
export const ownState = () => ({ ...state, ...own });

/** Show another moment, which Undo cannot leave. @param {Moment & {show?: Record<string, boolean>, tab?: string}} moment */
export function showBorrowed({ scene, view, step, show, tab = "step" }) {
  const { past, future, tool, speed, page } = state;
  const { scene: was, view: seen, show: shown, tab: open } = state;
  own ??= { scene: was, view: seen, show: shown, tab: open, step: settledStep(), past, future, tool, speed, page };
  change({ ...UNTOUCHED, scene, view, step, tab, show: { ...USUALLY_SHOWN, ...show }, speed: 1 });
}

/** Bring back the user's own work, and the page that it was on. */
export function giveBack() {
  if (!own) return;
  const kept = own;
  own = null;
  change({ ...UNTOUCHED, ...kept });
}
