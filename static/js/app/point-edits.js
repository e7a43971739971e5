/** The actions that change the points. */
import { isZero } from "../math/vectors.js";
import { contains, HOME } from "../math/view.js";
import { t } from "../ui/catalogue.js";
import { notify } from "../ui/notice.js";
import { isPocket } from "./answers.js";
import { isBorrowed } from "./borrowing.js";
import { underCourse } from "./courses.js";
import { countsPasses } from "./declarations.js";
import { hasMeaning } from "./needs.js";
import { answerOnScreen, atEnd, modelOnScreen, REWOUND } from "./playback.js";
import { dimension, isProjected, newScene, withoutPicks } from "./scene.js";
import { currentRun, fitsPoints, openTab } from "./selectors.js";
import { ARROW, change, state } from "./store.js";
import { recorded } from "./undo.js";
import { fitted } from "./viewport.js";

const NOTICE_SECONDS = 8;
const ROUNDED_OUT = 1.01; // how far past the view's edge a click can be rounded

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
