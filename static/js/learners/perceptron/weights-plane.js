/** The plane of the weights, in which each sample is a half-plane and the run is a path. */
/** @import {Run, Scene} from "../../app/types.js" */
/** @import {Point} from "../../math/types.js" */
/** @import {WeightsView} from "../contract.js" */
import { isPocket } from "../../app/answers.js";
import { answerOnScreen, atEnd, modelOnScreen, settledStep } from "../../app/playback.js";
import { columnNames, dimension, isCurved } from "../../app/scene.js";
import { currentVerdict } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { rowsOf } from "../../app/visits.js";
import { cut } from "../../math/lines.js";
import { remember } from "../../math/memo.js";
import { exact } from "../../math/numerals.js";
import { corners, zoomed } from "../../math/view.js";
import { constraints, nearestLine, pathView, solutions } from "../../math/weight-space.js";
import { markers, region, stroke } from "../../plot/traces.js";
import { mark, rich, t } from "../../ui/catalogue.js";
import { styleOf } from "../../ui/classes.js";
import { MOST_PIECES } from "./arrow-marks.js";

const MOST_LINES = 150;

const LONGEST_PATH = 500;

/** @param {{w: number[]}} state @returns {Point} */
const asPoint = ({ w }) => [w[1], w[2]];

const viewOf = remember((/** @type {Run} */ run) => pathView(run.states.map(asPoint)));

const linesOf = remember((/** @type {Scene} */ { x, y, settings }, /** @type {number} */ bias) =>
  constraints(x, y, bias * settings.x0),
);

/** @param {Scene} scene */
const drawnRows = ({ y }) => [...y.keys()].filter((n) => n % Math.ceil(y.length / MOST_LINES) === 0);

/** The lines in the slice at the bias that the plot shows. @param {Run} run */
const linesOnScreen = (run) => linesOf(run.scene, modelOnScreen().w[0]);

/** Everything that is in the picture. The marks and the caption both come from it, so they cannot disagree. @param {Run} run */
function picture(run) {
  const { scene, states } = run;
  const [step, view, lines] = [settledStep(), viewOf(run), linesOnScreen(run)];
  /** @param {number} n */
  const half = (n) => ({ n, ...cut(corners(view), lines[n]) });
  const { margin } = scene.settings;
  const isSeparable = currentVerdict()?.separable;
  const answer = answerOnScreen(run);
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
    path: states.slice(Math.max(0, step - LONGEST_PATH), step + 1).map(asPoint),
    pocket: answer ? [asPoint(answer)] : [],
  };
}

/** @param {Scene} scene @param {ReturnType<typeof picture>} shown */
function marks({ y }, { halves, solved, cleared, corrected, pointed, path, pocket }) {
  /** @param {number} label */
  const edges = (label) => halves.flatMap(({ n, edge }) => (y[n] === label ? [...edge, null] : []));
  const { colour } = styleOf(y[pointed?.n ?? 0]);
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
  return rich(solutions(linesOnScreen(run), zoomed(viewOf(run), 1e6)).length ? "weights.outside" : "weights.none_here");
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
      rich(settings.learn_bias ? "weights.slice" : "weights.fixed", { bias: exact(modelOnScreen().w[0]) }),
  ];
}

/** @param {Scene} scene @param {ReturnType<typeof picture>} shown */
function pointedSentence({ y }, { halves, pointed }) {
  if (!pointed) return halves.length > 0 && rich("weights.point_at");
  const kind = pointed.edge.length > 0 ? "pointed" : pointed.kept.length > 0 ? "all_right" : "all_wrong";
  return rich(`weights.${kind}`, { row: pointed.n + 1, label: mark(y[pointed.n]) });
}

/** The key of the reason that this scene has no plane of weights, if it has none. @param {Scene} scene */
const whyNoPlane = (scene) =>
  scene.y.length === 0 ? "empty" : isCurved(scene) ? "curved" : dimension(scene) !== 2 ? "not_two" : null;

/** @param {Run} run @returns {WeightsView} */
export function weightsView(run) {
  const { scene } = run;
  const reason = whyNoPlane(scene);
  if (reason) return { caption: [rich(`weights.${reason}`)] };
  const [shown, rows, lines] = [picture(run), drawnRows(scene), linesOnScreen(run)];
  const [across, up] = columnNames(scene);
  const plot = {
    view: viewOf(run),
    traces: marks(scene, shown),
    axes: [t("weights.across", { column: across }), t("weights.up", { column: up })],
    pointed: pointedSentence(scene, shown),
    /** @param {Point} point @param {number} within */
    rowNear(point, within) {
      const drawn = rows.map((n) => lines[n]);
      const nearest = nearestLine(drawn, point, within);
      return nearest === null ? null : rows[nearest];
    },
  };
  return { caption: caption(run, shown), plot };
}
