/** The lesson, the exercises and slides use the one store and plot. Meanwhile the user's own work is set aside here. */
/** @import {FullMoment} from "./moment.js" */
import { momentOnScreen, showDetails } from "./moment.js";
import { REWOUND } from "./playback.js";
import { change, LEFT_BEHIND, state } from "./store.js";

/** @type {Partial<typeof state> | null} */
let own = null;

const UNTOUCHED = { ...REWOUND, ...LEFT_BEHIND, past: [], future: [] };

export const isBorrowed = () => own !== null;

/** The state with the user's own work in it, whoever has the store. @returns {typeof state} */
export const ownState = () => ({ ...state, ...own });

/** Show another moment, which Undo cannot leave. @param {FullMoment} moment */
export function showBorrowed(moment) {
  const { goal, past, future, tool, speed, page } = state;
  const { beat, ...onScreen } = momentOnScreen();
  own ??= { ...onScreen, goal, progress: goal, past, future, tool, speed, page };
  change({ ...UNTOUCHED, scene: moment.scene, view: moment.view, step: moment.step, speed: 1 });
  showDetails(moment);
}

/** Bring back the user's own work, and the page that it was on. */
export function giveBack() {
  if (!own) return;
  const kept = own;
  own = null;
  change({ ...UNTOUCHED, ...kept });
  change({ passed: kept.passed }); // afterwards, since a change of step resets it
}
