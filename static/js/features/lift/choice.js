/** Whether the Playground shows the 3-D view in place of the flat plot. */
import { currentLearner } from "../../app/learner.js";
import { currentMode } from "../../app/selectors.js";
import { change, state } from "../../app/store.js";
import { derived } from "../../ui/reactive.js";

/** Choosing and predicting an update need the flat plot, and pictures have a view of their own. */
export const isOffered = derived(
  () => currentLearner().offers.includes("lift") && currentMode() === "watch" && !state.scene.picture_width,
);

export const isLifted = derived(() => state.show.lift && isOffered() && ["playground", "slides"].includes(state.page));

export const showFlatPlot = () => change({ show: { ...state.show, lift: false } });
