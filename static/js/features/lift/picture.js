/** The 3-D picture, which the mouse, a finger or the arrow keys turn. The Playground and the lesson share it. */
/** @import {Bearing} from "../../math/space.js" */
/** @import {Space} from "./spaces.js" */
import { remember } from "../../math/memo.js";
import { eyeAt, scaled } from "../../math/space.js";
import { loadPlotly, plotly, Stage } from "../../plot/stage.js";
import { cssVariable } from "../../plot/theme.js";
import { escaped } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { button, fill, make } from "../../ui/dom.js";
import { attempt, attemptInBackground } from "../../ui/notice.js";
import { derived, observable, render } from "../../ui/reactive.js";
import { marksIn, SCENE } from "./marks.js";

/** @typedef {{space: Space, withArrows: boolean}} Contents */

/** @type {Bearing} */
const USUAL_BEARING = { around: -60, above: 20 };
const STEEPEST = 89; // degrees; from straight above, no way would be up
const DEGREES_PER_PIXEL = 0.4;
/** @type {Record<string, number[]>} Each key stands for a drag by so many pixels. */
const KEYS = { ArrowLeft: [-10, 0], ArrowRight: [10, 0], ArrowUp: [0, -10], ArrowDown: [0, 10] };
const ROOM_FOR_LABELS = 104; // pixels

const [local, changeLocal] = observable({
  bearing: USUAL_BEARING,
  /** @type {() => Contents | null} */ contents: () => null,
});

export const currentBearing = () => local.bearing;

export const hasWebGL = document.createElement("canvas").getContext("webgl") !== null;

const layer = make("div", { className: "layer", ariaHidden: "true" });
const message = make("p", { role: "status" });
export const picture = make(
  "div",
  { id: "lift", className: "square", role: "application", tabIndex: 0 },
  layer,
  message,
);
const stage = new Stage(picture);

/** Say what the picture is to show while it is in the page. @param {() => Contents | null} contents @param {Bearing} bearing */
export function showInSpace(contents, bearing = USUAL_BEARING) {
  startOnce();
  changeLocal({ contents, bearing });
  attemptInBackground(loadPlotly);
}

/** @param {number} right @param {number} down */
function turn(right, down) {
  const { around, above } = local.bearing;
  const tilted = Math.max(-STEEPEST, Math.min(STEEPEST, above + DEGREES_PER_PIXEL * down));
  changeLocal({ bearing: { around: around - DEGREES_PER_PIXEL * right, above: tilted } });
}

/** Plotly's own camera takes no keys, so every way of turning is handled here. */
function startTurning() {
  /** @type {PointerEvent | null} */
  let last = null;
  picture.onpointerdown = (event) => {
    if (event.target !== picture || !event.isPrimary) return;
    picture.setPointerCapture(event.pointerId);
    last = event;
  };
  picture.onpointermove = (event) => {
    if (!last || !picture.hasPointerCapture(event.pointerId)) return;
    turn(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  };
  picture.onkeydown = (event) => {
    if (!KEYS[event.key] || event.altKey) return;
    event.preventDefault();
    turn(KEYS[event.key][0], KEYS[event.key][1]);
  };
}

/** Without perspective, a plane seen edge on is one line. @param {Bearing} bearing */
function camera(bearing) {
  const [x, y, z] = scaled(eyeAt(bearing), 2);
  return { eye: { x, y, z }, up: { x: 0, y: 0, z: 1 }, projection: { type: "orthographic" } };
}

// Turning moves only the camera, so the drawing must not depend on the bearing.
let cameraOnScreen = camera(USUAL_BEARING);

/** @param {Space} space */
function layout({ box, axes }) {
  const [xaxis, yaxis, zaxis] = axes.map((name, i) => ({
    title: { text: escaped(name) },
    range: [box.low[i], box.high[i]],
    nticks: 5,
    gridcolor: cssVariable("grid"),
    zeroline: false,
    showbackground: false,
    exponentformat: "e",
  }));
  // To Plotly the picture is 2 wide, and the diagonal of the box's floor must fit in that.
  const side = Math.SQRT2 * (1 - ROOM_FOR_LABELS / stage.size);
  const shape = { aspectmode: "manual", aspectratio: { x: side, y: side, z: side } };
  return {
    width: stage.size,
    height: stage.size,
    margin: { l: 0, r: 0, t: 0, b: 0 },
    paper_bgcolor: cssVariable("card"),
    font: { family: cssVariable("sans"), size: 11, color: cssVariable("muted") },
    showlegend: false,
    [SCENE]: { xaxis, yaxis, zaxis, ...shape, camera: cameraOnScreen, dragmode: false, hovermode: false },
  };
}

const canDraw = derived(() => hasWebGL && picture.isConnected && stage.ready && plotly() !== undefined);

function draw() {
  const contents = canDraw() ? local.contents() : null;
  layer.hidden = !contents;
  if (!hasWebGL) fill(message, t("lift.no_webgl"));
  else if (!plotly())
    fill(
      message,
      t("lift.loading"),
      " ",
      button(t("offer.retry"), () => attempt(loadPlotly)),
    );
  else fill(message, canDraw() && !contents && t("status.title.empty"));
  if (!contents) return;
  const { space, withArrows } = contents;
  plotly().react(layer, marksIn(space, withArrows), layout(space), { displayModeBar: false });
}

function moveCamera() {
  cameraOnScreen = camera(local.bearing);
  if (layer.firstChild && !layer.hidden) plotly().relayout(layer, { [`${SCENE}.camera`]: cameraOnScreen });
}

const startOnce = remember(() => {
  picture.ariaLabel = t("lift.name");
  stage.start();
  startTurning();
  render(moveCamera);
  render(draw);
});
