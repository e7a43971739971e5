/** While History shows every visit, the player also stops at the visits between two updates, which leave w as it is. */
/** @import {Run} from "./types.js" */
import { derived, observable } from "../ui/reactive.js";
import { currentRun } from "./selectors.js";
import { change, state } from "./store.js";

const VISITS_AN_UPDATE = 1.5; // in the same time

const [own, changeOwn] = observable({
  /** @type {Run | null} */ run: null,
  /** @type {number[]} The visit of each update. */ movedAt: [],
  visits: 0,
  step: 0,
});
let dwelt = 0;

const isWalking = () => own.run !== null && own.run === currentRun();
/** Visits since update `step`. One more than remain is the run's end. */
const passed = () => state.passed ?? 0;
const isLastStep = () => own.step === own.movedAt.length;

/** The visit at which update `step` was made, and −1 for the start. @param {number} step */
const visitOf = (step) => own.movedAt[step - 1] ?? -1;

/** How many visits follow update `step` and change nothing. @param {number} step */
const gapAfter = (step) => Math.max(0, (own.movedAt[step] ?? own.visits) - visitOf(step) - 1);

/** The most that `passed` can be. */
const stops = () => gapAfter(own.step) + Number(isLastStep() && gapAfter(own.step) > 0);

/** @param {Run | null} run The one to walk through. @param {number[]} movedAt @param {number} visits */
export function setWalk(run, movedAt = [], visits = 0) {
  const hasEnded = run === null && isWalking();
  changeOwn({ run, movedAt, visits, step: state.step });
  if (hasEnded) change({ passed: null });
  else if (run && state.passed === null) walkFromUpdate(isLastStep());
  else if (run) change({ passed: Math.min(passed(), stops()) }); // a link or a reload has said where
}

/** The visit on screen, if it is one that changes nothing. */
export const passedOver = derived(() =>
  isWalking() && passed() > 0 && passed() <= gapAfter(own.step) ? visitOf(own.step) + passed() : null,
);

export const hasVisitsLeft = () => isWalking() && passed() < stops();

/** The last visit that the player has come to, or −1. */
export const visitReached = () => (isWalking() ? Math.min(visitOf(own.step) + passed(), own.visits - 1) : -1);

/** None at the start and the end. */
export const visitOnScreen = derived(() =>
  visitReached() >= 0 && passed() <= gapAfter(own.step) ? visitReached() : null,
);

/** The player has jumped to an update, or past the last. @param {boolean} isPastEnd */
export function walkFromUpdate(isPastEnd) {
  change({ passed: !isWalking() ? null : isPastEnd ? stops() : 0 });
}

/** @param {number} step @param {number} visits How many past that update. */
function stopAt(step, visits) {
  change({ step, progress: 1, goal: 1, playing: false });
  change({ passed: Math.min(visits, stops()) });
}

/** @param {number} visit */
export function goToVisit(visit) {
  const step = own.movedAt.findLastIndex((at) => at <= visit) + 1;
  stopAt(step, visit - visitOf(step));
}

/** Go to the next visit, unless an update comes first. Says whether it has dealt with the press. */
export function walkOn() {
  if (!isWalking() || !(hasVisitsLeft() || isLastStep())) return false;
  stopAt(own.step, passed() + 1);
  return true;
}

export function walkBack() {
  if (!isWalking() || own.step + passed() === 0) return false;
  if (passed() > 0) stopAt(own.step, passed() - 1);
  else stopAt(own.step - 1, gapAfter(own.step - 1));
  return true;
}

/** Spend a frame of play on those visits, if they are next. @param {number} gained In updates. */
export function walkPlays(gained) {
  if (!hasVisitsLeft() && passedOver() === null) return false;
  if (state.progress + gained < 1) return false;
  dwelt += gained * VISITS_AN_UPDATE;
  const reached = passed() === 0 ? 1 : passed() + Math.floor(dwelt);
  dwelt %= 1;
  if (isLastStep() && reached >= stops()) stopAt(own.step, reached);
  else if (reached > stops()) change({ step: own.step + 1, progress: 0 });
  else change({ progress: 1, passed: reached });
  return true;
}

/** Any change of step begins the walk again from that update. */
export function followStep() {
  if (own.step === state.step) return;
  changeOwn({ step: state.step });
  walkFromUpdate(false);
}
