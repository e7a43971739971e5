/** The actions that change the scene, with Undo and Redo. */
/** @import {View} from "../math/types.js" */
/** @import {Settings} from "../ui/boot.js" */
/** @import {Moment, Scene} from "./types.js" */
import { exact } from "../math/numerals.js";
import { isZero } from "../math/vectors.js";
import { contains, HOME } from "../math/view.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { notify } from "../ui/notice.js";
import { isPocket } from "./answers.js";
import { giveBack, isBorrowed } from "./borrowing.js";
import { conventionsOf, underCourse, withoutCourse } from "./courses.js";
import { changedSettings, countsPasses, curvingTransform } from "./declarations.js";
import { currentLearner } from "./learner.js";
import { hasMeaning, reconciled } from "./needs.js";
import { answerOnScreen, atEnd, modelOnScreen, REWOUND, settledStep } from "./playback.js";
import { dimension, isProjected, newScene, withoutPicks } from "./scene.js";
import { currentRun, fitsPoints, openTab } from "./selectors.js";
import { ARROW, change, state } from "./store.js";
import { momentAt, recordedAt } from "./undo.js";
import { fitted } from "./viewport.js";

export { ARROW };

const NOTICE_SECONDS = 8;
const ROUNDED_OUT = 1.01; // how far past the view's edge a click can be rounded

export const moment = () => momentAt(settledStep());
export const recorded = () => recordedAt(settledStep());

/** The weights from which learning carries on after an edit: those on screen, or the best in the pocket. */
function carriedOn() {
  const { scene, step, lastEdit } = state;
  const run = currentRun();
  if (!run || step === 0) return { carried: scene.carried, fromPocket: lastEdit?.fromPocket === true };
  const { w } = (isPocket(run) && answerOnScreen(run)) || modelOnScreen();
  return isZero(w) && !scene.settings.start
    ? { carried: null, fromPocket: false }
    : { carried: w, fromPocket: isPocket(run) };
}

/** Change the points. @param {{x?: number[][], y?: number[]}} points @param {number | null} added */
function edit(points, added = null) {
  const { scene, step, playing, verdict } = state;
  const hasBegun = step > 0 || scene.carried !== null;
  const finished = atEnd() && scene.y.length > 0 && hasBegun;
  const isEmpty = points.y?.length === 0;
  const forTheProof = openTab() === "proof" || isBorrowed(); // it should show the book's bound
  const afresh = forTheProof || isEmpty || countsPasses(scene.settings) || !hasMeaning("start", scene.settings);
  const { carried, fromPocket } = afresh ? { carried: null, fromPocket: false } : carriedOn();
  const wasSeparable = verdict?.separable === true && fitsPoints(verdict) && scene.y.length > 0;
  change({
    ...recorded(),
    ...REWOUND,
    scene: { ...scene, ...points, settings: withoutPicks(scene.settings), name: null, carried },
    playing: !afresh && (playing || finished),
    lastEdit: { added, wasSeparable, rewound: forTheProof && !isEmpty && hasBegun, fromPocket },
  });
  if (afresh && hasBegun && !forTheProof && !isEmpty) notify([t("edit.recounted")], NOTICE_SECONDS);
  if (isEmpty)
    change({ tool: "plus", ...(dimension(scene) !== 2 && { scene: underCourse(newScene({})), view: HOME }) });
}

/** A typed point may lie outside the view. @param {number[]} point */
function bringIntoView([across, up = 0]) {
  const { scene, view } = state;
  if (!view || isProjected(scene) || contains({ ...view, half: view.half * ROUNDED_OUT }, [across, up])) return;
  change({ view: fitted(scene) });
}

/** @param {number[]} point @param {number} label */
export function addPoint(point, label) {
  const { x, y } = state.scene;
  edit({ x: [...x, point], y: [...y, label] }, y.length);
  bringIntoView(point);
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
  bringIntoView(point);
}

/** @param {number} a @param {number} b */
export function swapRows(a, b) {
  const { x, y } = state.scene;
  edit({ x: x.with(a, x[b]).with(b, x[a]), y: y.with(a, y[b]).with(b, y[a]) });
}

/** Take hold of a row or the ARROW, which stops the clock, or let go with null. @param {number | null} n */
export function hold(n) {
  change({ held: n });
}

/** Move the held row further, as part of the edit that began the drag. @param {number[]} point */
export function dragTo(point) {
  const { scene, held } = state;
  if (held === null || held === ARROW || point.every((value, i) => value === scene.x[held][i])) return;
  change({ scene: { ...scene, x: scene.x.with(held, point) } });
}

/** These leave every score as it was, so the rows that were chosen are still mistakes at their turns. */
const SPARE_THE_PICKS = ["algorithm", "order", "seed", "patience", "max_updates"];

/** @param {Settings} settings */
function startingAnew(settings, keepsPicks = false) {
  const { scene } = state;
  return { ...scene, settings: keepsPicks && !scene.carried ? settings : withoutPicks(settings), carried: null };
}

/** @param {string} setting @param {string} text */
const remarkOn = (setting, text) => ({ setting, text, isRefusal: false });

/** @type {WeakMap<Scene, {setting: string, future: Moment[]}>} The scenes that a change of settings made. */
const tried = new WeakMap();

/** Other settings give way to these, with a remark. @param {Partial<Settings>} changes @param {Partial<Scene>} [besides] */
export function changeSettings(changes, besides) {
  const { settings, remarks } = reconciled({ ...state.scene.settings, ...changes });
  const start = currentLearner().resizeStart?.(state.scene, settings) ?? null;
  const names = Object.keys(changes);
  const keepsPicks = names.every((name) => SPARE_THE_PICKS.includes(name));
  const scene = { ...startingAnew({ ...settings, start }, keepsPicks), ...besides };
  const setting = remarks.length > 0 ? names[0] : "start";
  if (start && String(start) !== String(settings.start))
    remarks.push(t("remark.start", { start: start.map(exact).join(", ") }));
  const remark = remarks.length > 0 ? remarkOn(setting, remarks.join(" ")) : null;
  tried.set(scene, { setting: names[0], future: state.future });
  change({ ...recorded(), ...REWOUND, scene, remark });
}

/** Choose a course, or none. The run is left alone if no setting has to change. @param {string | undefined} course */
export function followCourse(course) {
  const { scene } = state;
  const changes = course ? conventionsOf(course) : withoutCourse(scene);
  if (changedSettings({ ...scene.settings, ...changes }, scene.settings).length > 0)
    changeSettings(changes, { course });
  else change({ ...recorded(), scene: { ...scene, course } });
}

/** Take back the change of settings that the server has just refused, if it was one. @param {string} text The reason. */
export function withdrawSettings(text) {
  const [attempt, before] = [tried.get(state.scene), state.past.at(-1)];
  if (!attempt || !before) return false;
  const { setting, future } = attempt;
  change({ ...REWOUND, ...before, past: state.past.slice(0, -1), future, remark: { setting, text, isRefusal: true } });
  return true;
}

/** Try a remedy for points that were not separable. A limit meant to cut a hopeless run short goes. @param {Partial<Settings>} remedy */
function tryRemedy(remedy) {
  const { name, settings } = state.scene;
  const max_updates = (settings.max_updates ?? 0) >= boot.usual_limit ? settings.max_updates : null;
  const wasTheScenes = name !== null && settings.max_updates === boot.scenes[name].max_updates;
  changeSettings({ ...remedy, max_updates });
  if (max_updates !== settings.max_updates && !wasTheScenes && !state.remark)
    change({ remark: remarkOn("max_updates", t("remark.limit", { n: settings.max_updates ?? 0 })) });
}

export const addBias = () => tryRemedy({ x0: 1 });

export const letItCurve = () =>
  tryRemedy({ transform: curvingTransform(dimension(state.scene)), x0: state.scene.settings.x0 || 1 });

/** @param {number[]} w */
export function moveStart(w) {
  change({ ...recorded(), ...REWOUND, scene: startingAnew({ ...state.scene.settings, start: w }) });
}

/** Move the held start further, as part of the edit that began the drag. @param {number[]} w */
export function dragStart(w) {
  const { settings } = state.scene;
  if (state.held === ARROW && String(w) !== String(settings.start))
    change({ scene: startingAnew({ ...settings, start: w }) });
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

/**
 * Replace the scene. If the points were the user's own, own-points.js keeps them. A chosen course stays chosen.
 * @param {Scene} opened @param {View | null} view @param {number} step
 */
export function load(opened, view, step = 0) {
  giveBack();
  const { course } = state.scene;
  const scene = course && !opened.course ? { ...opened, course } : opened;
  change({ ...recorded(), ...REWOUND, scene, loaded: scene, view, step, cursor: null, tool: "plus" });
}

export function clear() {
  load(underCourse(newScene({})), HOME);
}

/** @param {"past" | "future"} from @param {"past" | "future"} to */
function travel(from, to) {
  const then = state[from].at(-1);
  if (!then) return;
  change({ ...recorded(), ...REWOUND, ...then, [from]: state[from].slice(0, -1), [to]: [...state[to], moment()] });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");
