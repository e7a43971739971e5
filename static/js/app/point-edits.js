/** The actions that change the points. */
import { isZero } from "../math/vectors.js";
import { contains, HOME } from "../math/view.js";
import { t } from "../ui/catalogue.js";
import { notify } from "../ui/notice.js";
import { isPocket } from "./answers.js";
import { isBorrowed } from "./borrowing.js";
import { withChosenCourse } from "./courses.js";
import { dependsOnPasses } from "./declarations.js";
import { AT_START, answerOnScreen, atEnd, modelOnScreen } from "./playback.js";
import { classCount, dimension, isProjected, newScene, withClasses, withoutPicks } from "./scene.js";
import { currentRun, isAboutCurrentPoints, openTab } from "./selectors.js";
import { hasMeaning } from "./setting-conflicts.js";
import { ARROW_TIP, change, state } from "./store.js";
import { undoPoint } from "./undo.js";
import { fittedView } from "./viewport.js";

const NOTICE_SECONDS = 8;
const ROUNDING_ALLOWANCE = 1.01; // how far past the view's edge a click can be rounded

/** The weights from which learning continues after an edit: those on screen, or the best in the pocket. */
function weightsToContinueFrom() {
  const { scene, step, lastEdit } = state;
  const run = currentRun();
  if (!run || step === 0) return { carried: scene.carried, fromPocket: lastEdit?.fromPocket === true };
  const { w } = (isPocket(run) && answerOnScreen(run)) || modelOnScreen();
  return isZero(w) && !scene.settings.start
    ? { carried: null, fromPocket: false }
    : { carried: w, fromPocket: isPocket(run) };
}

/** Change the points. @param {{x?: number[][], y?: number[]}} points @param {number | null} added */
function changePoints(points, added = null) {
  const { scene, step, playing, verdict } = state;
  const hasBegun = step > 0 || scene.carried !== null;
  const finished = atEnd() && scene.y.length > 0 && hasBegun;
  const isEmpty = points.y?.length === 0;
  const forTheProof = openTab() === "proof" || isBorrowed(); // it should show the book's bound
  const waitsAtStart = forTheProof || isEmpty || dependsOnPasses(scene.settings);
  const restarts = waitsAtStart || !hasMeaning("start", scene.settings);
  const { carried, fromPocket } = restarts ? { carried: null, fromPocket: false } : weightsToContinueFrom();
  const wasSeparable = verdict?.separable === true && isAboutCurrentPoints(verdict) && scene.y.length > 0;
  change({
    ...undoPoint(),
    ...AT_START,
    scene: withClasses({ ...scene, ...points, settings: withoutPicks(scene.settings), name: null, carried }),
    playing: !waitsAtStart && (playing || finished),
    lastEdit: { added, wasSeparable, rewound: forTheProof && !isEmpty && hasBegun, fromPocket },
  });
  if (dependsOnPasses(scene.settings) && hasBegun && !forTheProof && !isEmpty)
    notify([t("edit.recounted")], NOTICE_SECONDS);
  if (isEmpty)
    change({ tool: "plus", ...(dimension(scene) !== 2 && { scene: withChosenCourse(newScene({})), view: HOME }) });
}

/** A typed point may lie outside the view. @param {number[]} point */
function bringIntoView([across, up = 0]) {
  const { scene, view } = state;
  if (!view || isProjected(scene) || contains({ ...view, half: view.half * ROUNDING_ALLOWANCE }, [across, up])) return;
  change({ view: fittedView(scene) });
}

/** @param {number[]} point @param {number} label */
export function addPoint(point, label) {
  const { x, y } = state.scene;
  changePoints({ x: [...x, point], y: [...y, label] }, y.length);
  bringIntoView(point);
}

/** @param {number} n */
export function erasePoint(n) {
  changePoints({ x: state.scene.x.toSpliced(n, 1), y: state.scene.y.toSpliced(n, 1) });
}

/** The other of two classes, or the next of several. @param {number} label */
const nextLabel = (label) => (state.scene.settings.classes ? (label + 1) % classCount(state.scene) : -label);

/** The tool that adds points of the class at this position. @param {number} position */
export const toolFor = (position) => ["minus", "plus"][position] ?? `class-${position}`;

/** The label that the chosen tool gives a new point. It may begin one new class. @param {boolean} [other] */
export function labelToAdd(other = false) {
  const { scene, tool } = state;
  const position = tool === "minus" ? 0 : Number(tool.split("-")[1] ?? 1);
  const label = scene.settings.classes ? Math.min(position, classCount(scene)) : position ? 1 : -1;
  return other ? nextLabel(label) : label;
}

/** @param {number} n */
export function flipLabel(n) {
  changePoints({ y: state.scene.y.with(n, nextLabel(state.scene.y[n])) });
}

/** @param {number} n @param {number[]} point */
export function movePoint(n, point) {
  changePoints({ x: state.scene.x.with(n, point) });
  bringIntoView(point);
}

/** @param {number} a @param {number} b */
export function swapRows(a, b) {
  const { x, y } = state.scene;
  changePoints({ x: x.with(a, x[b]).with(b, x[a]), y: y.with(a, y[b]).with(b, y[a]) });
}

/** Begin dragging a row or the ARROW_TIP, which pauses playback. Null ends the drag. @param {number | null} n */
export function hold(n) {
  change({ held: n });
}

/** Move the held row further, as part of the edit that began the drag. @param {number[]} point */
export function dragTo(point) {
  const { scene, held } = state;
  if (held === null || held === ARROW_TIP || point.every((value, i) => value === scene.x[held][i])) return;
  change({ scene: { ...scene, x: scene.x.with(held, point) } });
}
