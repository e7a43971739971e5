/** The main plot: which layer is redrawn, and when. */
import { atEnd, beat, isBlurred } from "../model/playback.js";
import { isProjected } from "../model/scene.js";
import { state, view, waiting } from "../model/store.js";
import { byId, fill, make } from "../ui/dom.js";
import { Layer, Stage } from "./layer.js";
import { sampleSize, samples } from "./marks.js";
import { overlay } from "./overlay.js";
import { instant, picture, rings } from "./picture.js";
import { axisNames, currentView, positions } from "./plane.js";

/** The most samples for which Plotly draws markers that stay, and markers that change with the step. Projected ones all move. */
const MOST = { still: 250, changing: 60 };
const THROUGH_PLOTLY = ["boundary", "old", "step", "new"];

export const stage = new Stage(byId("plot"));
const layers = {
  samples: new Layer(stage, true),
  rings: new Layer(stage),
  scenery: new Layer(stage),
  vectors: new Layer(stage),
};

/** Every mark on the plot, bottom first. */
export const allTraces = () => Object.values(layers).flatMap(({ traces }) => traces);

const places = () => positions(state.scene, instant().w);

function drawSamples() {
  const [at, { y }] = [places(), state.scene];
  /** @param {string} uid @param {number} label */
  const ofClass = (uid, label) =>
    samples(
      uid,
      at.filter((_, n) => y[n] === label),
      label,
      sampleSize(at.length),
    );
  layers.samples.draw(
    [ofClass("circles", 1), ofClass("crosses", -1)],
    currentView(),
    at.length > (isProjected(state.scene) ? 0 : MOST.still),
  );
}

function drawRings() {
  layers.rings.draw([rings()], currentView(), state.scene.y.length > (isProjected(state.scene) ? 0 : MOST.changing));
}

function drawPicture() {
  const shown = currentView();
  const { traces, notes } = picture(shown, stage.size);
  const scenery = traces.filter(({ uid }) => !THROUGH_PLOTLY.includes(uid));
  const added = overlay(places(), shown, stage.size);
  layers.scenery.draw([...scenery, ...added.traces], shown, true);
  layers.vectors.draw(
    traces.filter((trace) => !scenery.includes(trace)),
    shown,
  );
  fill(byId("plot-notes"), ...[...notes, ...added.notes].map((note) => make("p", {}, note)));
}

/** @param {() => unknown[]} inputs @param {() => void} draw */
function plotView(inputs, draw) {
  // After Undo or "Go on", the step to show is unknown until the run is back, so the old picture stays.
  const canDraw = () => stage.ready && !(waiting() && state.step > 0);
  view(
    () => (canDraw() ? [places(), currentView(), ...stage.inputs(), ...inputs()] : []),
    () => canDraw() && draw(),
  );
}

function drawAxes() {
  const [across, up] = axisNames(state.scene);
  fill(byId("axis-across"), across && `${across} →`);
  fill(byId("axis-up"), up && `↑ ${up}`);
}

export function startPlot() {
  view(() => [state.scene], drawAxes);
  plotView(() => [state.scene.y], drawSamples);
  plotView(() => [state.scene, state.run?.tolerance, instant().settled], drawRings);
  plotView(() => {
    const { scene, run, verdict, step, show, pointed, cursor, held } = state;
    const { update } = instant();
    return [
      scene,
      run,
      verdict,
      step,
      beat(),
      atEnd(),
      isBlurred(),
      update?.slide,
      update?.swing,
      show,
      pointed,
      cursor,
      held,
    ];
  }, drawPicture);
}
