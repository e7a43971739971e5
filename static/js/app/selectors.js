/** What follows from the state, such as which replies belong to the scene on screen. */
/** @import {Scene, Verdict} from "./types.js" */
import { same } from "../math/memo.js";
import { derived } from "../ui/reactive.js";
import { question } from "./scene.js";
import { ARROW, state } from "./store.js";

/** The run of the scene on screen, once it has arrived. A long run's beginning serves until the player reaches its end. */
export const currentRun = derived(() => {
  const { run, scene, step } = state;
  return run?.scene === scene && !(run.is_partial && step >= run.updates) ? run : null;
});

/** How many updates the whole run has, once that is known. */
export const runLength = derived(() => (state.run?.is_partial ? undefined : currentRun()?.updates));

/** True in the moment between an edit and its run, when panels keep what they show rather than flicker. */
export const waiting = derived(() => !currentRun() && !state.failure);

/** Is this reply about the points on screen, as the algorithm sees them? @param {{scene: Scene}} reply */
export const fitsPoints = (reply) => same(question(reply.scene), question(state.scene));

/** A drag is one edit, so while it lasts a reply for the last place but one will do. @param {{scene: Scene} | null} reply */
function followsDrag(reply) {
  const { held, scene } = state;
  if (held === null || !reply) return false;
  return held === ARROW ? fitsPoints(reply) : reply.scene.y === scene.y && reply.scene.settings === scene.settings;
}

export const latestRun = derived(() => (followsDrag(state.run) ? state.run : currentRun()));

export const currentVerdict = derived(() => {
  const { verdict } = state;
  return verdict && (followsDrag(verdict) || fitsPoints(verdict)) ? verdict : null;
});

/** The tab that is on screen. In a presentation it is the one panel, if that is a tab. */
export const openTab = derived(() => state.presenting ?? state.tab);

export const currentSettings = derived(() => state.scene.settings);

/** The rows to blame, unless a bias is all that is missing. @param {Verdict | null} verdict */
export const blamed = (verdict) => (verdict?.remedy !== "bias" && verdict?.witness) || [];

/** Other pages, and a presentation, have their own ways. */
export const currentMode = derived(() =>
  state.page === "playground" && state.presenting === null ? state.mode : "watch",
);
