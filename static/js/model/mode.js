/** The learner's part in the Playground: to "watch", to "choose" each correction, or to "predict" it. */
import { slice, state } from "./store.js";

const [own, changeOwn] = slice({ mode: "watch" });

/** Other pages, and a presentation, have their own ways. */
export const currentMode = () => (state.page === "playground" && state.presenting === null ? own.mode : "watch");

/** @param {string} mode */
export const setMode = (mode) => changeOwn({ mode });
