/** Moving through a run: the player's actions, the clock, and how much of the run has been seen. */
/** @import {Learner, Model} from "../learners/contract.js" */
/** @import {Run, Scene} from "./types.js" */
import { remember } from "../math/memo.js";
import { derived, everyFrame, listen } from "../ui/reactive.js";
import { answerKind, answerSoFar, finalAnswer, improved } from "./answers.js";
import { currentLearner } from "./learner.js";
import { fromOwnStart } from "./scene.js";
import { currentMode, currentRun, runLength } from "./selectors.js";
import { change, state, undoPointAt } from "./store.js";
import { followStep, hasVisitsLeft, visitWithoutUpdate, walkBack, walkFromUpdate, walkOn, walkPlays } from "./walk.js";

/** An update is animated in three beats: the point lights up, y·x slides, and w swings. These are the values of `progress` at which they end. */
export const BEATS = [0.28, 0.58, 0.88];
const SECONDS_PER_UPDATE = 1.35;
const SLOW_UPDATES = 10;
const SECONDS_FOR_THE_REST = 4.5;
const SECONDS_FOR_A_WHOLE_RUN = 3;
const WHOLE_RUN = 0;

const AT_REST = { progress: 1, goal: 1 };
export const AT_START = { step: 0, playing: false, ...AT_REST };

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Updates a second. */
export function updatesPerSecond() {
  const updates = currentRun()?.updates ?? 0;
  const usual = 1 / SECONDS_PER_UPDATE;
  if (state.speed === WHOLE_RUN) return Math.max(usual, updates / SECONDS_FOR_A_WHOLE_RUN);
  if (state.speed !== 1 || !state.playing || state.step <= SLOW_UPDATES) return usual * state.speed;
  // The rest eases in: its position grows with the cube of the time.
  const [done, rest] = [state.step - SLOW_UPDATES, updates - SLOW_UPDATES];
  return Math.max(usual, (3 * Math.cbrt(rest * done * done)) / SECONDS_FOR_THE_REST);
}

/** Too fast to follow beat by beat, so the beats merge. */
export const isTooFastForBeats = derived(() => state.playing && updatesPerSecond() > 4);

/** Too fast even to see one update, so only the line and w are drawn. */
export const isTooFastToFollow = derived(() => state.playing && updatesPerSecond() > 20);

/** 0, 1 or 2 during that beat of the update, and 3 once it is over. */
export const beat = derived(() => {
  if (isTooFastForBeats() || state.progress >= BEATS[2]) return 3;
  return BEATS.findIndex((end) => state.progress <= end);
});

/** The last update whose animation has finished. */
export const settledStep = derived(() => Math.max(0, beat() < 3 ? state.step - 1 : state.step));

export const atEnd = derived(() => {
  return state.step === currentRun()?.updates && state.progress === 1 && !hasVisitsLeft();
});

/** Has an answer other than the working w, the pocket's or the average, taken its place at the end? */
export const showsAnswer = derived(() => {
  const run = currentRun();
  return run !== null && atEnd() && answerKind(run.scene.settings) !== null;
});

/** The pocket's model or the average, as far as the player has come. @param {Run} run */
export const answerOnScreen = (run) =>
  atEnd() ? finalAnswer(run) : answerSoFar(run, settledStep(), visitWithoutUpdate());

const startingModel = remember((/** @type {Learner} */ learner, /** @type {Scene} */ scene) => learner.start(scene));

/** The model that the rings stand for: the old one until the update has been drawn, and the answer at the end. @type {() => Model} */
export const modelOnScreen = derived(() => {
  const run = currentRun();
  if (!run) return startingModel(currentLearner(), state.scene);
  return (atEnd() && finalAnswer(run)) || run.states[settledStep()];
});

/** A run that has yet to arrive may be of any length, and one that failed has none. */
const lastStep = () => runLength() ?? (state.failure ? 0 : Infinity);

/** @param {number} step Past the end means the end. */
export function goTo(step) {
  change({ ...AT_START, step: Math.max(0, Math.min(step, lastStep())) });
  walkFromUpdate(step > state.step);
}

function nextUpdate() {
  if (state.goal < 1) change({ goal: 1, playing: false });
  else if (state.step >= lastStep()) goTo(state.step);
  else change({ step: state.step + 1, progress: 0, goal: 1, playing: false });
}

function nextBeat() {
  if (state.goal < 1) {
    change({ progress: state.goal, goal: state.goal === BEATS[0] ? BEATS[1] : 1, playing: false });
  } else {
    nextUpdate();
    if (state.progress === 0) change({ goal: BEATS[0] });
  }
}

function previousBeat() {
  if (state.step === 0 || state.goal === BEATS[0] || !currentRun()) return goTo(state.step - 1);
  const goal = state.goal === BEATS[1] ? BEATS[0] : BEATS[1];
  change({ progress: goal, goal, playing: false });
}

/** Is the player paused with an update's point lit, before anything has moved? */
export const isPausedMidUpdate = derived(() => state.step > 0 && state.goal === BEATS[0] && !state.playing);

/** Pause the next update in that way, or finish the one that is paused. */
export function pauseOrFinishUpdate() {
  if (isPausedMidUpdate()) change({ goal: 1 });
  else if (state.step >= lastStep()) goTo(state.step);
  else change({ step: state.step + 1, progress: BEATS[0], goal: BEATS[0], playing: false });
}

/** In a presentation it can stop after each beat, so that a teacher can ask what comes next. */
const goesByBeats = () => state.presenting !== null && state.byBeats;

export const next = () =>
  walkOn() || (currentMode() === "predict" ? pauseOrFinishUpdate() : goesByBeats() ? nextBeat() : nextUpdate());
export const previous = () => walkBack() || (goesByBeats() ? previousBeat() : goTo(state.step - 1));
export const first = () => goTo(0);
export const last = () => goTo(Number.MAX_SAFE_INTEGER);

export function nextImprovement() {
  const run = currentRun();
  return run?.states.find(({ t }) => t > state.step && improved(run, t))?.t;
}

/** Go back to the scene's own start. If that drops weights carried over from before an edit, it can be undone. */
export function restart() {
  change({
    ...(state.scene.carried && undoPointAt(settledStep())),
    ...AT_START,
    lastEdit: null,
    scene: fromOwnStart(state.scene),
  });
  walkFromUpdate(false);
}

export function togglePlay() {
  if (state.playing) return change({ playing: false });
  if (atEnd()) restart();
  change({ playing: true, goal: 1, failure: null }); // without its failure, a run is asked for again
}

/** @param {number} speed */
export function setSpeed(speed) {
  change({ speed });
}

/** @param {number} seconds */
function tick(seconds) {
  const run = currentRun();
  if (!run || state.held !== null) return;
  const { step, progress, goal, playing } = state;
  const gained = seconds * updatesPerSecond();
  if (playing) {
    if (!isTooFastToFollow() && walkPlays(gained)) return;
    const position = step - 1 + progress + gained;
    if (position >= lastStep()) return last();
    const reached = Math.ceil(position);
    change({ step: reached, progress: position - reached + 1 });
  } else if (progress < goal) {
    change({ progress: reducedMotion.matches || step === 0 ? goal : Math.min(goal, progress + gained) });
  }
}

export function startPlayback() {
  listen(followStep);
  listen(noteFurthest);
  everyFrame(tick);
}

/** @type {WeakMap<Scene, number>} */
const seen = new WeakMap();

/** The last update of this scene's run that has been on screen. Later ones stay hidden, so that they can be guessed. */
export const furthestStepSeen = derived(() => Math.min(seen.get(state.scene) ?? 0, currentRun()?.updates ?? Infinity));

export const hasSeenEnd = derived(() => furthestStepSeen() === runLength());

function noteFurthest() {
  const shown = settledStep();
  if (shown > (seen.get(state.scene) ?? 0)) seen.set(state.scene, shown);
}
