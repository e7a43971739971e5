/** The row under the pointer, which every picture and table marks. */
import { change, state } from "./store.js";

/** @param {number | null} row */
export function pointAt(row) {
  if (row !== state.pointed) change({ pointed: row });
}
