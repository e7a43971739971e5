/** The Playground's 3-D view, whose code and sentences load when it is first asked for. */
import { onDemand } from "../../app/on-demand.js";
import { byId } from "../../ui/dom.js";
import { attemptInBackground } from "../../ui/notice.js";
import { render, watch } from "../../ui/reactive.js";
import { isLifted, isOffered, showFlatPlot } from "./choice.js";

const loadView = onDemand(["lift"], () => import("./view.js"));

async function load() {
  try {
    await loadView();
  } catch (error) {
    showFlatPlot();
    throw error;
  }
}

export function startLift() {
  render(() => byId("show-lift").toggleAttribute("hidden", !isOffered()));
  watch(isLifted, (isWanted) => isWanted && attemptInBackground(load));
}
