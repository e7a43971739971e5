/** The actions that change the scene, with Undo and Redo. */
/** @import {View} from "../math/types.js" */
/** @import {Settings} from "../ui/boot.js" */
/** @import {Moment, Scene} from "./types.js" */
import { isZero } from "../math/vectors.js";
import { HOME } from "../math/view.js";
import { boot } from "../ui/boot.js";
import { takesPatience } from "./declarations.js";
import { atEnd, REWOUND, weightsOnScreen } from "./playback.js";
import { dimension, newScene } from "./scene.js";
import { currentRun, openTab } from "./selectors.js";
import { change, state } from "./store.js";

const UNDO_DEPTH = 200;

/** @returns {Moment} */
export const moment = () => ({ scene: state.scene, step: state.step, view: state.view });

/** What every undoable action changes. */
const recorded = () => ({
  past: [...state.past.slice(1 - UNDO_DEPTH), moment()],
  future: [],
  failure: null,
  lastEdit: null,
  held: null,
  pointed: null,
});

/**
 * Change the points. In mid-run, learning carries on from the weights on screen.
 * @param {{x?: number[][], y?: number[]}} points @param {number | null} added
 */
function edit(points, added = null) {
  const { scene, step, playing, verdict } = state;
  const finished = atEnd() && scene.y.length > 0 && (step > 0 || scene.carried !== null);
  const afresh = openTab() === "proof" || points.y?.length === 0; // the proof should show the book's bound
  const onScreen = weightsOnScreen().w;
  const carried = step === 0 ? scene.carried : isZero(onScreen) && !scene.settings.start ? null : onScreen;
  change({
    ...recorded(),
    ...REWOUND,
    scene: { ...scene, ...points, name: null, carried: afresh ? null : carried },
    playing: !afresh && (playing || finished),
    lastEdit: { added, wasSeparable: verdict?.separable === true && scene.y.length > 0 },
  });
  if (points.y?.length === 0 && dimension(scene) !== 2) change({ scene: emptied(), view: HOME });
}

/** @param {number[]} point @param {number} label */
export function addPoint(point, label) {
  const { x, y } = state.scene;
  edit({ x: [...x, point], y: [...y, label] }, y.length);
}

/** @param {number} n */
export function erasePoint(n) {
  edit({ x: state.scene.x.toSpliced(n, 1), y: state.scene.y.toSpliced(n, 1) });
}

/** @param {number} n */
export function flipLabel(n) {
  edit({ y: state.scene.y.with(n, -state.scene.y[n]) });
}

/** @param {number} n @param {number[]} point */
export function movePoint(n, point) {
  edit({ x: state.scene.x.with(n, point) });
}

/** @param {number} a @param {number} b */
export function swapRows(a, b) {
  const { x, y } = state.scene;
  edit({ x: x.with(a, x[b]).with(b, x[a]), y: y.with(a, y[b]).with(b, y[a]) });
}

/** Take hold of a row, which stops the clock, or let go with null. @param {number | null} n */
export function hold(n) {
  change({ held: n });
}

/** Move the held row further, as part of the edit that began the drag. @param {number[]} point */
export function dragTo(point) {
  const { scene, held } = state;
  if (held === null || point.every((value, i) => value === scene.x[held][i])) return;
  change({ scene: { ...scene, x: scene.x.with(held, point) } });
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  const settings = { ...state.scene.settings, ...changes };
  if (!takesPatience(settings)) settings.patience = null;
  change({ ...recorded(), ...REWOUND, scene: { ...state.scene, settings, carried: null } });
}

/** The `max_updates` that "Go on" would set, if the page can go any further. */
export function raisedLimit() {
  const run = currentRun();
  if (run?.stop !== "limit") return null;
  const most = Math.min(boot.limits.updates, Math.floor(boot.limits.weights / run.answer.length) - 1);
  return run.updates < most ? Math.min(Math.max(10 * run.updates, 100), most) : null;
}

export function goOn() {
  const { scene } = state;
  const max_updates = raisedLimit() ?? scene.settings.max_updates;
  change({ ...recorded(), scene: { ...scene, settings: { ...scene.settings, max_updates } }, playing: true });
}

/** @param {Scene} scene @param {View | null} view @param {number} step */
export function load(scene, view, step = 0) {
  change({ ...recorded(), ...REWOUND, scene, view, step, cursor: null });
}

/** The settings to keep for other points. A built-in scene's short limit was not the user's choice, so it goes. */
function keptSettings() {
  const { name, settings } = state.scene;
  const isTheScenes = name !== null && settings.max_updates === boot.scenes[name].max_updates;
  return isTheScenes ? { ...settings, max_updates: boot.defaults.max_updates } : settings;
}

/** Those that make sense for points with any number of features. */
export const portableSettings = () => ({ ...keptSettings(), start: null, transform: boot.defaults.transform });

const emptied = () => newScene({ settings: dimension(state.scene) === 2 ? keptSettings() : portableSettings() });

export function clear() {
  load(emptied(), HOME);
}

/** @param {"past" | "future"} from @param {"past" | "future"} to */
function travel(from, to) {
  const then = state[from].at(-1);
  if (!then) return;
  change({ ...recorded(), ...REWOUND, ...then, [from]: state[from].slice(0, -1), [to]: [...state[to], moment()] });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");
