/** Undo and Redo. */
import { REWOUND, settledStep } from "./playback.js";
import { change, momentAt, recordedAt, state } from "./store.js";

export const moment = () => momentAt(settledStep());

/** Part of the change that every undoable action makes. */
export const recorded = () => recordedAt(settledStep());

/** @param {"past" | "future"} from @param {"past" | "future"} to */
function travel(from, to) {
  const then = state[from].at(-1);
  if (!then) return;
  change({ ...recorded(), ...REWOUND, ...then, [from]: state[from].slice(0, -1), [to]: [...state[to], moment()] });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");
