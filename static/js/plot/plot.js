/** The main plot: which layer is redrawn, and when. */
/** @import {Trace} from "./marks.js" */
/** @import {View} from "../model/types.js" */
import { beat } from "../model/playback.js";
import { state, view, waiting } from "../model/store.js";
import { byId, fill, make } from "../ui/dom.js";
import { Layer, Stage } from "./layer.js";
import { sampleSize, samples } from "./marks.js";
import { overlay } from "./overlay.js";
import { instant, picture, rings } from "./picture.js";
import { currentView, positions } from "./plane.js";

const MOST_SVG_RINGS = 60;
const MOST_REDRAWN_IN_A_DRAG = 400;

export const stage = new Stage(byId("plot"));
const still = new Layer(stage, true);
const overlaid = new Layer(stage);
const canvas = stage.host.appendChild(make("canvas", { className: "layer" }));
const moving = new Layer(stage);

/** Every mark on the plot, bottom first. */
export const allTraces = () => [
  ...still.traces,
  ...overlaid.traces,
  ...picture(currentView(), stage.size).traces,
  rings(),
];

/** The samples' places. In a crowd they stay put during a drag, and the moving layer shows the held one. */
let places = positions(state.scene, []);
function samplePlaces() {
  if (state.held === null || places.length <= MOST_REDRAWN_IN_A_DRAG) places = positions(state.scene, instant().w);
  return places;
}

function drawSamples() {
  const { y } = state.scene;
  const size = sampleSize(places.length);
  /** @param {number} label */
  const ofClass = (label) => places.filter((_, n) => y[n] === label);
  still.draw([samples("circles", ofClass(1), 1, size), samples("crosses", ofClass(-1), -1, size)], currentView());
}

/** Hundreds of SVG markers cannot change in every frame, so a crowd of rings is stamped on a canvas. @param {Trace | null} trace @param {View} shown */
function stamp(trace, shown) {
  canvas.hidden = trace === null;
  if (!trace) return;
  const side = Math.round(stage.size * devicePixelRatio);
  [canvas.width, canvas.height] = [side, side];
  const { size, color, line } = trace.marker;
  const radius = Math.ceil((size / 2 + line.width) * devicePixelRatio);
  const ring = make("canvas", { width: 2 * radius, height: 2 * radius });
  const [pen, sheet] = [ring, canvas].map(
    (surface) => /** @type {CanvasRenderingContext2D} */ (surface.getContext("2d")),
  );
  Object.assign(pen, { strokeStyle: color, lineWidth: line.width * devicePixelRatio });
  pen.arc(radius, radius, (size / 2) * devicePixelRatio, 0, 2 * Math.PI);
  pen.stroke();
  const scale = side / (2 * shown.half);
  trace.x.forEach((x, i) => {
    const [across, down] = [(Number(x) - shown.x) * scale, (shown.y - Number(trace.y[i])) * scale];
    sheet.drawImage(ring, Math.round(side / 2 + across) - radius, Math.round(side / 2 + down) - radius);
  });
}

/** After Undo or "Go on" the step to show is not known until the run is back, so the old picture stays. */
const isUnknown = () => waiting() && state.step > 0;

export function startPlot() {
  const frame = () => [currentView(), ...stage.inputs()];
  const isCrowd = () => state.scene.y.length > MOST_SVG_RINGS;
  view(() => [samplePlaces(), state.scene.y, ...frame()], drawSamples);
  view(
    () => [places, state.scene.maker, state.verdict, state.show, state.pointed, state.cursor, ...frame()],
    () => overlaid.draw(overlay(places, currentView(), stage.size), currentView()),
  );
  view(
    () => [state.scene, state.run, String(instant().settled), places, ...frame()],
    () => stage.ready && !isUnknown() && stamp(isCrowd() ? rings() : null, currentView()),
  );
  view(
    () => [
      state.scene,
      state.run,
      state.failure,
      state.step,
      state.progress,
      beat(),
      state.show,
      state.held,
      ...frame(),
    ],
    () => {
      if (isUnknown() || !stage.ready) return;
      const { traces, notes } = picture(currentView(), stage.size);
      moving.draw(isCrowd() ? traces : [...traces, rings()], currentView());
      fill(byId("plot-notes"), ...notes.map((note) => make("p", {}, note)));
    },
  );
}
