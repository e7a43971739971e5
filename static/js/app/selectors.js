/** What follows from the state, such as which replies belong to the scene on screen. */
/** @import {Scene, Verdict} from "./types.js" */
import { same } from "../math/memo.js";
import { derived } from "../ui/reactive.js";
import { verdictInputs } from "./scene.js";
import { ARROW_TIP, state } from "./store.js";

/** The run of the scene on screen, once it has arrived. The first part of a long run counts until the player reaches the end of that part. */
export const currentRun = derived(() => {
  const { run, scene, step } = state;
  return run?.scene === scene && !(run.is_partial && step >= run.updates) ? run : null;
});

/** How many updates the whole run has, once that is known. */
export const runLength = derived(() => (state.run?.is_partial ? undefined : currentRun()?.updates));

/** Step 0 is the start, unless only a part of someone else's long run is played. */
export const updatesBefore = derived(() => currentRun()?.given?.first ?? 0);

/** True between an edit and the arrival of its run. */
export const isAwaitingRun = derived(() => !currentRun() && !state.failure);

/** Is this reply about the points on screen, as the algorithm sees them? @param {{scene: Scene}} reply */
export const isAboutCurrentPoints = (reply) => same(verdictInputs(reply.scene), verdictInputs(state.scene));

/** During a drag, a reply for a slightly earlier position is still good enough to show. @param {{scene: Scene} | null} reply */
function followsDrag(reply) {
  const { held, scene } = state;
  if (held === null || !reply) return false;
  return held === ARROW_TIP
    ? isAboutCurrentPoints(reply)
    : reply.scene.y === scene.y && reply.scene.settings === scene.settings;
}

export const latestRun = derived(() => (followsDrag(state.run) ? state.run : currentRun()));

export const currentVerdict = derived(() => {
  const { verdict } = state;
  return verdict && (followsDrag(verdict) || isAboutCurrentPoints(verdict)) ? verdict : null;
});

/** The tab that is on screen. In a presentation it is the one panel, if that is a tab. */
export const openTab = derived(() => state.presenting ?? state.tab);

export const currentSettings = derived(() => state.scene.settings);

/** The rows that make the points inseparable, unless a bias is all that is missing. @param {Verdict | null} verdict */
export const blamedRows = (verdict) => (verdict?.remedy !== "bias" && verdict?.witness) || [];

/** The modes apply only in the Playground, and not in a presentation. */
export const currentMode = derived(() =>
  state.page === "playground" && state.presenting === null ? state.mode : "watch",
);
