/** Undo and Redo. */
import { AT_START, settledStep } from "./playback.js";
import { change, momentAt, state, undoPointAt } from "./store.js";

export const currentMoment = () => momentAt(settledStep());

/** Spread this into a change to make it undoable: `change({ ...undoPoint(), scene })`. */
export const undoPoint = () => undoPointAt(settledStep());

/** @param {"past" | "future"} from @param {"past" | "future"} to */
function moveThroughUndoHistory(from, to) {
  const then = state[from].at(-1);
  if (!then) return;
  change({
    ...undoPoint(),
    ...AT_START,
    ...then,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], currentMoment()],
  });
}

export const undo = () => moveThroughUndoHistory("past", "future");
export const redo = () => moveThroughUndoHistory("future", "past");
