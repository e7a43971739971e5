/** Keeps the run and the verdict in step with the scene. A reply that a later edit has overtaken is dropped. */
/** @import {Run, Scene, Verdict} from "./types.js" */
import { same } from "../math/memo.js";
import { LatestRequest } from "../ui/async.js";
import { messageOf } from "../ui/notice.js";
import { derived, listen, observable } from "../ui/reactive.js";
import { readRun } from "./learner.js";
import { runRequest, verdictInputs } from "./scene.js";
import { currentRun, currentVerdict, isAwaitingRun } from "./selectors.js";
import { ask, Refusal } from "./service.js";
import { revertRefusedSettings } from "./setting-edits.js";
import { change, state } from "./store.js";

const KEEP_OLD_VERDICT = 400; // ms for which the last verdict stays on screen while the next is on its way
const SLOW_WAIT = 1000; // ms after which the page says that it is waiting

const [overdue, setOverdue] = observable({ run: false, verdict: false });

/** @type {Partial<Record<"run" | "verdict", () => void>>} */
const askAgain = {};
/** @type {Scene | null} Its run is not asked for again while the failure stands. */
let failed = null;

export const isSlow = derived(() => overdue.run || overdue.verdict);

/**
 * Ask again whenever `inputs` change. A drag is one edit: it sends one request at a time, and takes
 * each reply. Any other edit replaces the request under way.
 * @param {"run" | "verdict"} name
 * @param {(scene: Scene) => unknown[]} inputs
 * @param {() => boolean} mayAsk
 * @param {(scene: Scene, signal: AbortSignal) => Promise<() => void>} request Gives a function that puts its reply in the store.
 * @returns {() => void} Makes it ask again at the next change.
 */
function keepCurrent(name, inputs, mayAsk, request) {
  let asked = inputs(state.scene);
  const latest = new LatestRequest();
  let timer = 0;
  function check() {
    const { scene, past } = state;
    if (currentRun()?.given) return;
    if (same(asked, inputs(scene)) || !mayAsk() || (latest.pending && state.held !== null)) return;
    if (!latest.pending) timer = setTimeout(() => setOverdue({ [name]: true }), SLOW_WAIT);
    asked = inputs(scene);
    /** @param {() => void} take */
    function onReply(take) {
      clearTimeout(timer);
      if (same(asked, inputs(state.scene)) || (state.held !== null && state.past === past)) take();
      else asked = [];
      setOverdue({ [name]: false }); // a change, so it checks again
    }
    latest.run((signal) => request(scene, signal), onReply);
  }
  listen(check);
  return () => {
    asked = [];
  };
}

/** @param {Scene} scene @param {boolean} beginning Will a long run's beginning do? @param {AbortSignal} signal @returns {Promise<Run>} */
async function fetchRun(scene, beginning, signal) {
  return readRun(scene, await ask("run", { ...runRequest(scene), beginning }, signal));
}

/** @param {Run} run */
function takeRun(run) {
  change({ run, failure: null, step: run.is_partial ? state.step : Math.min(state.step, run.updates) });
}

/** Fetch the whole of a run whose beginning is on screen. If that fails, the beginning is treated as a run that was cut at its limit. */
function completeLongRuns() {
  /** @type {Run | null} */
  let beginning = null;
  const latest = new LatestRequest();
  listen(() => {
    const { run, scene, held } = state;
    const wanted = run?.is_partial && run.scene === scene && held === null ? run : null;
    if (wanted === beginning) return;
    beginning = wanted;
    if (!wanted) return latest.cancel();
    latest.run(
      (signal) => fetchRun(scene, false, signal),
      takeRun,
      () => takeRun({ ...wanted, is_partial: false }),
    );
  });
}

/** @param {Scene} scene @param {AbortSignal} signal */
async function requestRun(scene, signal) {
  try {
    const run = await fetchRun(scene, true, signal);
    return () => {
      takeRun(run);
      retry(); // the server answers again
    };
  } catch (error) {
    return () => fail(error);
  }
}

/** @param {unknown} error */
function fail(error) {
  if (currentRun()) return; // Undo came back to a run that is still here
  if (error instanceof Refusal && error.reply?.error.field && revertRefusedSettings(error.message)) return;
  failed = state.scene;
  askAgain.run?.();
  change({ failure: messageOf(error), playing: false });
}

/** The analysis and, when the points are not separable, what would help. @param {Scene} scene @param {AbortSignal} signal @returns {Promise<Verdict>} */
async function judge(scene, signal) {
  const { x, y, settings } = scene;
  const { x0, transform, classes } = settings;
  const request = { x, y, x0, transform, ...(classes && { classes }), find_remedy: true };
  return { ...(await ask("analysis", request, signal)), scene };
}

/** @param {Scene} scene @param {AbortSignal} signal */
async function requestVerdict(scene, signal) {
  const timer = setTimeout(() => currentVerdict() || change({ verdict: null }), KEEP_OLD_VERDICT);
  const unknown = {
    separable: null,
    radius: null,
    margin: null,
    bound: null,
    target: null,
    witness: null,
    remedy: null,
  };
  const verdict = await judge(scene, signal).catch((error) => ({ ...unknown, scene, failure: messageOf(error) }));
  clearTimeout(timer);
  return () => change({ verdict });
}

/** Ask again for whichever of the run and the verdict failed. */
export function retry() {
  const verdictFailed = Boolean(state.verdict?.failure);
  if (verdictFailed) askAgain.verdict?.();
  change({ failure: null, verdict: verdictFailed ? null : state.verdict });
}

export function startSync() {
  askAgain.run = keepCurrent(
    "run",
    (scene) => [scene],
    () => !state.failure || state.scene !== failed,
    requestRun,
  );
  // The run goes first, so that the analysis never delays it.
  askAgain.verdict = keepCurrent(
    "verdict",
    verdictInputs,
    () => !isAwaitingRun() || state.held !== null,
    requestVerdict,
  );
  completeLongRuns();
}
