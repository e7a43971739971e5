/** The main plot: which layer is redrawn, and when. */
/** @import {MarkSource} from "./traces.js" */
import { currentLearner } from "../app/learner.js";
import { isProjected } from "../app/scene.js";
import { isAwaitingRun } from "../app/selectors.js";
import { state } from "../app/store.js";
import { currentView } from "../app/viewport.js";
import { boot } from "../ui/boot.js";
import { byId, fill, make } from "../ui/dom.js";
import { derived, observable, render } from "../ui/reactive.js";
import { focusMarks } from "./focus-marks.js";
import { placedLabels } from "./labelling.js";
import { layers, stage } from "./main-layers.js";
import { plotOverrides } from "./overrides.js";
import { axisNames } from "./positions.js";
import { rings, sampleMarks } from "./sample-marks.js";
import { loadPlotly } from "./stage.js";
import { magnification } from "./theme.js";

/** Plotly draws the samples up to the first count, and their rings up to the second. Beyond that the canvas is faster. */
const MOST = { still: 250, changing: 60 };
/** The uids of the marks that Plotly draws. The others are painted on the canvas beneath them. */
const THROUGH_PLOTLY = ["boundary", "old", "step", "new", "front-backing", "front-circles", "front-crosses"];

export { stage };

/** Every mark on the plot, bottom first. */
export const allTraces = () => Object.values(layers).flatMap((layer) => layer.shownTraces());

const [added, changeAdded] = observable({ sources: /** @type {MarkSource[]} */ ([]) });

/** Draw these marks too, over those added before. @param {MarkSource} source */
export function addMarks(source) {
  changeAdded({ sources: [...added.sources, source] });
}

const shownSources = () => plotOverrides().marks ?? [...currentLearner().marks, focusMarks, ...added.sources];

/** One pixel of the screen, in the data's units. */
export const pixelSize = () => (2 * currentView().half) / stage.size;

/** The marks of every source, with their labels in place, and their notes. Notes about the controls come first. */
export function currentMarks(withControls = true) {
  const [shown, pixel] = [currentView(), pixelSize() * magnification()];
  const groups = shownSources()
    .filter(({ isControl }) => withControls || !isControl)
    .map(({ marks, isControl }) => ({ ...marks(shown, pixel), isControl }));
  const traces = groups.flatMap((group) => group.traces);
  const labels = groups.flatMap((group) => group.labels ?? []);
  const notes = groups
    .toSorted((a, b) => Number(!a.isControl) - Number(!b.isControl))
    .flatMap((group) => group.notes.flatMap((note) => note || []));
  return { traces: [...traces, placedLabels(labels, traces, shown, pixel)], notes };
}

/** Projected samples all move in every frame, so they always count as too many. @param {number} most */
const needsCanvas = (most) => state.scene.y.length > (isProjected(state.scene) ? 0 : most);

function drawSamples() {
  layers.samples.hasVerticalScale = !isProjected(state.scene);
  layers.samples.draw((plotOverrides().samples ?? sampleMarks)(), currentView(), needsCanvas(MOST.still));
}

function drawRings() {
  layers.rings.draw(plotOverrides().hideRings ? [] : [rings()], currentView(), needsCanvas(MOST.changing));
}

function drawMarks() {
  const shown = currentView();
  const { traces, notes } = currentMarks();
  const vectors = traces.filter(({ uid }) => THROUGH_PLOTLY.includes(uid));
  layers.scenery.draw(
    traces.filter((trace) => !vectors.includes(trace)),
    shown,
    true,
  );
  layers.vectors.draw(vectors, shown);
  fill(byId("plot-notes"), ...notes.map((note) => make("p", {}, note, " ")));
}

/** After Undo or "Go on", the step to show is unknown until the run is back, so the old picture stays. */
const canDraw = derived(() => stage.ready && !(isAwaitingRun() && state.step > 0));

function drawAxes() {
  const [across, up] = plotOverrides().axes ?? axisNames(state.scene);
  fill(byId("axis-across"), across && `${across} →`);
  fill(byId("axis-up"), up && `↑ ${up}`);
}

/** Paint the first picture before downloading Plotly. If the download fails, the canvas keeps drawing everything. */
function fetchPlotly() {
  // A static site downloads Python first: see features/site.
  if (state.isStarted && !boot.site) setTimeout(() => loadPlotly().catch(() => {}));
}

export function startMainPlot() {
  stage.start();
  render(fetchPlotly);
  render(drawAxes);
  for (const draw of [drawSamples, drawRings, drawMarks]) render(() => canDraw() && draw());
}
