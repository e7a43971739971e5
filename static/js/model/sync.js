/** Keeps the run in step with the scene. A reply that a later edit has overtaken is dropped. */
/** @import {Scene} from "./types.js" */
import { ask, messageOf } from "./api.js";
import { runRequest } from "./scene.js";
import { change, listen, state } from "./store.js";

/** @type {Scene | null} The scene last asked about. */
let asked = state.scene;
/** @type {AbortController | null} */
let pending = null;

async function fetchRun() {
  // A drag sends one request at a time. Any other edit replaces the request under way.
  if (asked === state.scene || (pending && state.held !== null)) return;
  pending?.abort();
  const { scene } = state;
  const mine = new AbortController();
  [asked, pending] = [scene, mine];
  try {
    const run = { ...(await ask("run", runRequest(scene), mine.signal)), scene };
    if (scene === state.scene) change({ run, failure: null, step: Math.min(state.step, run.updates) });
  } catch (error) {
    if (scene === state.scene && !mine.signal.aborted) change({ failure: messageOf(error), playing: false });
  }
  if (pending === mine) pending = null;
  fetchRun();
}

export function retry() {
  change({ scene: { ...state.scene }, failure: null });
}

export function startSync() {
  listen(fetchRun);
}
