/** The Playground's 3-D view, whose code and sentences load when it is first asked for. */
import { currentLearner } from "../../app/learner.js";
import { onDemand } from "../../app/on-demand.js";
import { currentMode } from "../../app/selectors.js";
import { change, state } from "../../app/store.js";
import { byId } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { derived, render, watch } from "../../ui/reactive.js";

const loadView = onDemand(["lift"], () => import("./view.js"));

const isOffered = () => currentLearner().offers.includes("lift") && !state.scene.picture_width;

/** Choosing and predicting an update need the flat plot. */
export const isLifted = derived(
  () => state.show.lift && isOffered() && ["playground", "slides"].includes(state.page) && currentMode() === "watch",
);

export const showFlatPlot = () => change({ show: { ...state.show, lift: false } });

async function load() {
  try {
    await loadView();
  } catch (error) {
    showFlatPlot();
    throw error;
  }
}

export function startLift() {
  render(() => byId("show-lift").toggleAttribute("hidden", !isOffered() || currentMode() !== "watch"));
  watch(isLifted, (isWanted) => isWanted && attempt(load));
}
