/** A visit is one look at one row. While History lists them, the player "walks": it also stops at the visits that make no update. */
/** @import {Run} from "./types.js" */
import { derived, observable } from "../ui/reactive.js";
import { currentRun } from "./selectors.js";
import { change, state } from "./store.js";

const VISITS_PER_UPDATE = 1.5; // so many are played in the time of one update

const [walk, changeWalk] = observable({
  /** @type {Run | null} */ run: null,
  /** @type {number[]} The visit of each update. */ movedAt: [],
  visits: 0,
  step: 0,
});
let partOfVisit = 0;

const isWalking = () => walk.run !== null && walk.run === currentRun();
/** Visits since update `step`. One more than remain is the run's end. */
const passed = () => state.passed ?? 0;
const isLastStep = () => walk.step === walk.movedAt.length;

/** The visit at which update `step` was made, and −1 for the start. @param {number} step */
const visitOf = (step) => walk.movedAt[step - 1] ?? -1;

/** How many visits follow update `step` and change nothing. @param {number} step */
const gapAfter = (step) => Math.max(0, (walk.movedAt[step] ?? walk.visits) - visitOf(step) - 1);

/** The most that `passed` can be. */
const mostPassed = () => gapAfter(walk.step) + Number(isLastStep() && gapAfter(walk.step) > 0);

/** @param {Run | null} run The one to walk through. @param {number[]} movedAt @param {number} visits */
export function setWalk(run, movedAt = [], visits = 0) {
  const hasEnded = run === null && isWalking();
  changeWalk({ run, movedAt, visits, step: state.step });
  if (hasEnded) change({ passed: null });
  else if (run && state.passed === null) walkFromUpdate(isLastStep());
  else if (run) change({ passed: Math.min(passed(), mostPassed()) }); // a link or a reload has said where
}

/** The visit on screen, if it is one that changes nothing. */
export const visitWithoutUpdate = derived(() =>
  isWalking() && passed() > 0 && passed() <= gapAfter(walk.step) ? visitOf(walk.step) + passed() : null,
);

export const hasVisitsLeft = () => isWalking() && passed() < mostPassed();

/** The last visit that the player has come to, or −1. */
export const visitReached = () => (isWalking() ? Math.min(visitOf(walk.step) + passed(), walk.visits - 1) : -1);

/** None at the start and the end. */
export const visitOnScreen = derived(() =>
  visitReached() >= 0 && passed() <= gapAfter(walk.step) ? visitReached() : null,
);

/** The player has jumped to an update, or past the last. @param {boolean} isPastEnd */
export function walkFromUpdate(isPastEnd) {
  change({ passed: !isWalking() ? null : isPastEnd ? mostPassed() : 0 });
}

/** @param {number} step @param {number} visits How many past that update. */
function stopAt(step, visits) {
  change({ step, progress: 1, goal: 1, playing: false });
  change({ passed: Math.min(visits, mostPassed()) });
}

/** @param {number} visit */
export function goToVisit(visit) {
  const step = walk.movedAt.findLastIndex((at) => at <= visit) + 1;
  stopAt(step, visit - visitOf(step));
}

/** Go to the next visit, unless an update comes first. Returns false if the caller should go to the next update instead. */
export function walkOn() {
  if (!isWalking() || !(hasVisitsLeft() || isLastStep())) return false;
  stopAt(walk.step, passed() + 1);
  return true;
}

export function walkBack() {
  if (!isWalking() || walk.step + passed() === 0) return false;
  if (passed() > 0) stopAt(walk.step, passed() - 1);
  else stopAt(walk.step - 1, gapAfter(walk.step - 1));
  return true;
}

/** Play one frame, if visits without an update come next. Returns whether they did. @param {number} gained In updates. */
export function walkPlays(gained) {
  if (!hasVisitsLeft() && visitWithoutUpdate() === null) return false;
  if (state.progress + gained < 1) return false;
  partOfVisit += gained * VISITS_PER_UPDATE;
  const reached = passed() === 0 ? 1 : passed() + Math.floor(partOfVisit);
  partOfVisit %= 1;
  if (isLastStep() && reached >= mostPassed()) stopAt(walk.step, reached);
  else if (reached > mostPassed()) change({ step: walk.step + 1, progress: 0 });
  else change({ progress: 1, passed: reached });
  return true;
}

/** Any change of step begins the walk again from that update. */
export function followStep() {
  if (walk.step === state.step) return;
  changeWalk({ step: state.step });
  walkFromUpdate(false);
}
