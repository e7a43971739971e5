/** The Weights tab. In the plane of the weights each sample is a half-plane, and the run is a path. */
/** @import {Point} from "../math/types.js" */
/** @import {Run, Scene} from "../model/types.js" */
import { cut } from "../math/lines.js";
import { remember } from "../math/memo.js";
import { exact } from "../math/numerals.js";
import { corners, zoomed } from "../math/view.js";
import { constraints, nearestLine, pathView, solutions } from "../math/weight-space.js";
import { legibleStep } from "../model/playback.js";
import { pointAt } from "../model/pointing.js";
import { dimension, isCurved } from "../model/scene.js";
import { currentRun } from "../model/selectors.js";
import { state } from "../model/store.js";
import { Layer } from "../plot/plotly-layer.js";
import { Stage } from "../plot/stage.js";
import { markers, region, stroke } from "../plot/traces.js";
import { mark, prose, rich } from "../ui/catalogue.js";
import { byId, fill } from "../ui/dom.js";
import { tabView } from "./tabs.js";

const MOST_LINES = 150;
const LONGEST_PATH = 500;
const REACH = 10; // pixels

/** @param {{w: number[]}} state @returns {Point} */
const place = ({ w }) => [w[1], w[2]];

const viewOf = remember((/** @type {Run} */ run) => pathView(run.states.map(place)));

const linesOf = remember((/** @type {Scene} */ { x, y, settings }, /** @type {number} */ bias) =>
  constraints(x, y, bias * settings.x0),
);

/** @param {Scene} scene */
const drawnRows = ({ y }) => [...y.keys()].filter((n) => n % Math.ceil(y.length / MOST_LINES) === 0);

/** @param {Run} run */
function marks(run) {
  const { scene, states } = run;
  const { step, pointed } = state;
  const [view, bias] = [viewOf(run), states[step].w[0]];
  /** @param {number} n */
  const half = (n) => cut(corners(view), linesOf(scene, bias)[n]);
  /** @param {number} label */
  const edges = (label) => drawnRows(scene).flatMap((n) => (scene.y[n] === label ? [...half(n).edge, null] : []));
  const path = states.slice(Math.max(0, step - LONGEST_PATH), step + 1).map(place);
  const marked = pointed === null ? { kept: [], edge: [] } : half(pointed);
  const colour = scene.y[pointed ?? 0] > 0 ? "plus" : "minus";
  return [
    region("right-side", marked.kept, `${colour}-tint`),
    stroke("plus-edges", edges(1), "plus", 0.5),
    stroke("minus-edges", edges(-1), "minus", 0.5),
    region("solutions", solutions(linesOf(scene, bias), view), "pocket-glow", "pocket", 1.5),
    stroke("corrected", step > 0 ? half(states[step].pick).edge : [], "glow", 7),
    stroke("pointed", marked.edge, colour, 3),
    stroke("path", path, "accent", 2),
    markers("visited", path.slice(-25), "circle", "accent", 5, 0),
    markers("now", path.slice(-1), "circle", "accent", 11, 0),
  ];
}

/** @param {Run} run */
function caption(run) {
  const { scene } = run;
  const { pointed } = state;
  const bias = run.states[state.step].w[0];
  const isBiased = scene.settings.x0 !== 0;
  const isEmpty = solutions(linesOf(scene, bias), viewOf(run)).length === 0;
  const kind = !isEmpty
    ? "some"
    : solutions(linesOf(scene, bias), zoomed(viewOf(run), 1e6)).length
      ? "outside"
      : isBiased
        ? "none_here"
        : "none";
  return [
    rich("weights.lines"),
    rich(`weights.${kind}`),
    isBiased && rich("weights.slice", { bias: exact(bias) }),
    scene.y.length > MOST_LINES && rich("weights.thinned", { n: drawnRows(scene).length }),
    pointed === null
      ? rich("weights.point_at")
      : rich("weights.pointed", { row: pointed + 1, label: mark(scene.y[pointed]) }),
  ];
}

const stage = new Stage(byId("weights-plot"));
export const weightLayer = new Layer(stage, true);

export function startWeightsTab() {
  tabView(
    "weights",
    () => [legibleStep(), state.pointed, ...stage.inputs()],
    () => {
      const run = currentRun();
      const isPlane = dimension(state.scene) === 2 && !isCurved(state.scene);
      byId("weights-frame").hidden = !run || !isPlane;
      const words = !run
        ? []
        : isPlane
          ? caption(run)
          : [rich(isCurved(state.scene) ? "weights.curved" : "weights.not_two")];
      fill(byId("weights-caption"), ...prose(words));
      if (run && isPlane) weightLayer.draw(marks(run), viewOf(run), true);
    },
  );
  stage.host.onpointerleave = () => pointAt(null);
  stage.host.onpointermove = (event) => {
    const run = currentRun();
    if (!run) return;
    const [rows, lines] = [drawnRows(run.scene), linesOf(run.scene, run.states[state.step].w[0])];
    const reach = (REACH * 2 * viewOf(run).half) / stage.size;
    const nearest = nearestLine(
      rows.map((n) => lines[n]),
      stage.locate(event, viewOf(run)),
      reach,
    );
    pointAt(nearest === null ? null : rows[nearest]);
  };
}
