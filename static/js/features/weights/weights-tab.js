/** The Weights tab. In the plane of the weights each sample is a half-plane, and the run is a path. With no such plane, a table. */
/** @import {Point} from "../../math/types.js" */
/** @import {Run, Scene} from "../../app/types.js" */

import { averageAt } from "../../app/averages.js";
import { MOST_PIECES, rowsOf } from "../../app/batches.js";
import { isAverage } from "../../app/declarations.js";
import { legible } from "../../app/pacing.js";
import { atEnd, settledStep, weightsOnScreen } from "../../app/playback.js";
import { pointAt } from "../../app/pointing.js";
import { columnNames, dimension, isCurved, isPocket } from "../../app/scene.js";
import { currentRun, currentVerdict } from "../../app/selectors.js";
import { requestFrame, state } from "../../app/store.js";
import { allWeightNames } from "../../app/weight-names.js";
import { cut } from "../../math/lines.js";
import { remember } from "../../math/memo.js";
import { exact } from "../../math/numerals.js";
import { corners, zoomed } from "../../math/view.js";
import { constraints, nearestLine, pathView, solutions } from "../../math/weight-space.js";
import { Layer } from "../../plot/plotly-layer.js";
import { Stage } from "../../plot/stage.js";
import { markers, region, stroke } from "../../plot/traces.js";
import { mark, prose, rich, t } from "../../ui/catalogue.js";
import { byId, fill, make } from "../../ui/dom.js";
import { Pager } from "../../ui/pager.js";
import { tabView } from "../shell/tabs.js";

const MOST_LINES = 150;
const LONGEST_PATH = 500;
const REACH = 20; // pixels

/** @param {{w: number[]}} state @returns {Point} */
const place = ({ w }) => [w[1], w[2]];

const viewOf = remember((/** @type {Run} */ run) => pathView(run.states.map(place)));

const linesOf = remember((/** @type {Scene} */ { x, y, settings }, /** @type {number} */ bias) =>
  constraints(x, y, bias * settings.x0),
);

/** @param {Scene} scene */
const drawnRows = ({ y }) => [...y.keys()].filter((n) => n % Math.ceil(y.length / MOST_LINES) === 0);

/** The lines in the slice at the bias that the plot shows. @param {Run} run */
const slice = (run) => linesOf(run.scene, weightsOnScreen().w[0]);

/** The answer so far, where it is not the working w. @param {Run} run @param {number} step */
function kept(run, step) {
  if (isPocket(run)) return [run.states[run.states[step].pocket_t]];
  return isAverage(run.scene.settings) ? [{ w: atEnd() ? run.answer : averageAt(run, step) }] : [];
}

/** Everything that is in the picture. The marks and the caption both come from it, so they cannot disagree. @param {Run} run */
function picture(run) {
  const { scene, states } = run;
  const [step, view, lines] = [settledStep(), viewOf(run), slice(run)];
  /** @param {number} n */
  const half = (n) => ({ n, ...cut(corners(view), lines[n]) });
  const { margin } = scene.settings;
  const isSeparable = currentVerdict()?.separable;
  const added = step > 0 ? rowsOf(run, step).slice(0, MOST_LINES) : [];
  return {
    halves: drawnRows(scene)
      .map(half)
      .filter(({ edge }) => edge.length > 0),
    solved: isSeparable ? solutions(lines, view) : [],
    cleared:
      isSeparable && margin > 0
        ? solutions(
            lines.map((line) => line.with(0, line[0] - margin)),
            view,
          )
        : [],
    corrected: added.map((n) => half(n).edge).filter(({ length }) => length > 0),
    pointed: state.pointed === null ? null : half(state.pointed),
    path: states.slice(Math.max(0, step - LONGEST_PATH), step + 1).map(place),
    pocket: kept(run, step).map(place),
  };
}

/** @param {Scene} scene @param {ReturnType<typeof picture>} shown */
function marks({ y }, { halves, solved, cleared, corrected, pointed, path, pocket }) {
  /** @param {number} label */
  const edges = (label) => halves.flatMap(({ n, edge }) => (y[n] === label ? [...edge, null] : []));
  const colour = y[pointed?.n ?? 0] > 0 ? "plus" : "minus";
  return [
    region("right-side", pointed?.kept ?? [], `${colour}-tint`),
    stroke("plus-edges", edges(1), "plus", 0.5),
    stroke("minus-edges", edges(-1), "minus", 0.5),
    region("solutions", solved, "pocket-glow", "pocket", 1.5),
    region("cleared", cleared, "pocket-glow"),
    stroke(
      "corrected",
      corrected.flatMap((edge) => [null, ...edge]).slice(1),
      "glow",
      corrected.length > MOST_PIECES ? 2 : 7,
    ),
    stroke("pointed", pointed?.edge ?? [], colour, 3),
    stroke("path", path, "accent", 2),
    markers("visited", path.slice(-25), "circle", "accent", 5, 0),
    markers("now", path.slice(-1), "circle", "accent", 11, 0),
    markers("pocket-backing", pocket, "circle-open", "card", 19, 8),
    markers("pocket", pocket, "circle-open", "pocket", 19, 3),
  ];
}

/** Why no region of solutions is drawn. Whether there is one at all is the verdict's to say. @param {Run} run */
function whyNoRegion(run) {
  const separable = currentVerdict()?.separable;
  if (!separable) return separable === false && rich("weights.none");
  if (run.scene.settings.x0 === 0) return rich("weights.thin"); // without a bias it reaches the origin, which is in view
  return rich(solutions(slice(run), zoomed(viewOf(run), 1e6)).length ? "weights.outside" : "weights.none_here");
}

/** @param {Run} run @param {ReturnType<typeof picture>} shown */
function caption(run, { halves, solved, cleared, corrected, path, pocket }) {
  const { y, settings } = run.scene;
  return [
    rich(new Set(path.map(String)).size > 1 ? "weights.path" : "weights.dot"),
    halves.length > 0 && rich("weights.lines"),
    halves.length < y.length && rich("weights.fewer", { n: halves.length, count: y.length }),
    corrected.length > 0 && rich(run.batches ? "weights.corrected_together" : "weights.corrected"),
    solved.length > 0 ? rich("weights.some") : whyNoRegion(run),
    settings.margin > 0 && solved.length > 0 && rich(cleared.length > 0 ? "weights.cleared" : "weights.not_cleared"),
    pocket.length > 0 && rich(!isPocket(run) ? "weights.average" : atEnd() ? "weights.answer" : "weights.pocket"),
    settings.x0 !== 0 &&
      rich(settings.learn_bias ? "weights.slice" : "weights.fixed", { bias: exact(weightsOnScreen().w[0]) }),
  ];
}

/** @param {Scene} scene @param {ReturnType<typeof picture>} shown */
function choice({ y }, { halves, pointed }) {
  if (!pointed) return halves.length > 0 && rich("weights.point_at");
  const kind = pointed.edge.length > 0 ? "pointed" : pointed.kept.length > 0 ? "all_right" : "all_wrong";
  return rich(`weights.${kind}`, { row: pointed.n + 1, label: mark(y[pointed.n]) });
}

/** The key of the reason that this scene has no plane of weights, if it has none. @param {Scene} scene */
const obstacle = (scene) =>
  scene.y.length === 0 ? "empty" : isCurved(scene) ? "curved" : dimension(scene) !== 2 ? "not_two" : null;

const stage = new Stage(byId("weights-plot"));
export const weightLayer = new Layer(stage, true);
const pager = new Pager(byId("weights-pager"), requestFrame);

/** Every weight by name and in full, with the answer so far beside it. @param {Run} run */
function drawTable(run) {
  const [step, names] = [settledStep(), allWeightNames(run.scene)];
  const columns = [run.states[step], ...kept(run, step)].map(({ w }) => w.slice(-names.length));
  const titles = ["of", "column.now", isPocket(run) ? "column.pocket" : "column.average"].slice(0, columns.length + 1);
  /** @param {number} value */
  const cell = (value) => make("td", {}, String(Number(value.toPrecision(12))).replaceAll("-", "−"));
  /** @param {number} i */
  const row = (i) => make("tr", {}, make("th", { scope: "row" }, names[i]), ...columns.map((w) => cell(w[i])));
  fill(byId("weights-head"), ...titles.map((key) => make("th", { scope: "col" }, t(`weights.${key}`, { n: step }))));
  fill(byId("weights-rows"), ...pager.indexes(names.length).map(row));
}

function draw() {
  const [run, reason] = [currentRun(), obstacle(state.scene)];
  byId("weights-frame").hidden = !run || reason !== null;
  const isListed = run && reason && reason !== "empty";
  byId("weights-list").hidden = pager.host.hidden = !isListed;
  if (isListed) drawTable(run);
  if (!run || reason) {
    fill(byId("weights-caption"), reason && rich(`weights.${reason}`));
    return fill(byId("weights-choice"));
  }
  const shown = picture(run);
  const [across, up] = columnNames(run.scene);
  fill(byId("weights-across"), t("weights.across", { column: across }));
  fill(byId("weights-up"), t("weights.up", { column: up }));
  fill(byId("weights-caption"), ...prose(caption(run, shown)));
  fill(byId("weights-choice"), choice(run.scene, shown));
  weightLayer.draw(marks(run.scene, shown), viewOf(run), true);
}

/** @param {MouseEvent} event */
function chooseNearest(event) {
  const run = currentRun();
  if (!run) return;
  const [rows, lines, view] = [drawnRows(run.scene), slice(run), viewOf(run)];
  const nearest = nearestLine(
    rows.map((n) => lines[n]),
    stage.locate(event, view),
    (REACH * 2 * view.half) / stage.size,
  );
  pointAt(nearest === null ? null : rows[nearest]);
}

/** @param {KeyboardEvent} event */
function chooseByKey(event) {
  if (event.key === "Escape" || event.key === "Tab") pointAt(null);
  const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  event.stopPropagation();
  const count = state.scene.y.length;
  pointAt(((state.pointed ?? (by > 0 ? -1 : 0)) + by + count) % count);
}

export function startWeightsTab() {
  tabView(
    "weights",
    () => [legible(settledStep()), atEnd(), currentVerdict(), state.pointed, pager.page, ...stage.inputs()],
    draw,
  );
  // A finger chooses by tapping, since one that moves is scrolling, and its choice stays when it lifts.
  stage.host.onclick = chooseNearest;
  stage.host.onpointermove = (event) => event.pointerType === "mouse" && chooseNearest(event);
  stage.host.onpointerleave = (event) => event.pointerType === "mouse" && pointAt(null);
  stage.host.onkeydown = chooseByKey;
}
