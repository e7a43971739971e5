/** The learner's part in the Playground: to "watch", to "choose" each correction, or to "predict" it. */
import { derived } from "../ui/reactive.js";
import { change, state } from "./store.js";

/** Other pages, and a presentation, have their own ways. */
export const currentMode = derived(() =>
  state.page === "playground" && state.presenting === null ? state.mode : "watch",
);

/** @param {string} mode */
export const setMode = (mode) => change({ mode });
