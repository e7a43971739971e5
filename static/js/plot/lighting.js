/**
 * Links the words of a sentence to marks on a plot: pointing at either highlights both.
 * Such words are called a term, and its `data-mark` attribute lists the uids of its traces.
 */
/** @import {View} from "../math/types.js" */
/** @import {Stage} from "./stage.js" */
/** @import {Trace} from "./traces.js" */
import { currentView } from "../app/viewport.js";
import { distanceToPath } from "../math/path-distance.js";
import { all } from "../ui/dom.js";
import { observable, render } from "../ui/reactive.js";
import { allTraces, stage as mainStage } from "./main-plot.js";
import { Layer } from "./plotly-layer.js";
import { markers, stroke } from "./traces.js";

const HIT_RADIUS = 12; // pixels

const [own, changeOwn] = observable({ lit: "" });

/** @param {string} uids Split by spaces. */
const light = (uids) => uids !== own.lit && changeOwn({ lit: uids });

/** The uids that are lit now. */
export const litMarks = () => own.lit.split(" ").filter(Boolean);

/** @param {Trace} trace @returns {import("../math/types.js").Path} */
const pathOf = ({ x, y }) => x.map((across, i) => (across === null ? null : [across, Number(y[i])]));

/** @param {Trace} trace */
const halo = (trace) =>
  trace.marker
    ? markers(trace.uid, pathOf(trace), "circle", "glow", trace.marker.size + 14, 0)
    : stroke(trace.uid, pathOf(trace), "glow", 13);

/** @type {Map<Element, (event: MouseEvent) => string>} For each plot, the uid under the pointer. */
const finders = new Map();

/** Link one plot's marks to their terms. @param {Stage} stage @param {() => Trace[]} traces @param {() => View} shown */
export function lightPlot(stage, traces, shown) {
  const layer = new Layer(stage);
  stage.host.prepend(layer.canvas);
  const glowing = () => (own.lit ? traces().filter(({ uid }) => litMarks().includes(uid)) : []);
  render(() => layer.draw(glowing().map(halo), shown(), true));
  finders.set(stage.host, (event) => {
    const terms = all("[data-mark]").filter((term) => term.getClientRects().length > 0);
    const named = terms.flatMap((term) => term.dataset.mark?.split(" "));
    const point = stage.locate(event, shown());
    const pixel = (2 * shown().half) / stage.size;
    let [nearest, least] = ["", HIT_RADIUS * pixel];
    for (const trace of traces().filter(({ uid }) => named.includes(uid))) {
      const distance = distanceToPath(point, trace.marker ? pathOf(trace).flatMap((at) => [at, null]) : pathOf(trace));
      if (distance <= least + pixel) [nearest, least] = [trace.uid, distance]; // in a tie, the trace on top wins
    }
    return nearest;
  });
}

/** @param {Event} event */
function follow(event) {
  const { target } = event;
  if (!(target instanceof Element)) return;
  const plot = target.closest(".square");
  const find = plot && finders.get(plot);
  if (find && event instanceof MouseEvent)
    return light(event.buttons && event.type === "pointermove" ? "" : find(event)); // a glow would hide what a drag does
  // Each line of a derivation can take the keyboard's focus, and then all its terms are highlighted.
  const terms = event.type === "focusin" && target.matches(".line:focus-visible") ? all("[data-mark]", target) : [];
  const term = target.closest("[data-mark]");
  light((term ? [term] : terms).map((one) => one.getAttribute("data-mark")).join(" "));
}

export function startLighting() {
  if (finders.has(mainStage.host)) return;
  lightPlot(mainStage, allTraces, currentView);
  for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, follow);
  // A style rule is used rather than a class, so that a term stays highlighted when its sentence is redrawn.
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  const rule = (/** @type {string} */ uid) =>
    `[data-mark~="${uid}"] { background: var(--glow); box-shadow: 0 0 0 2px var(--glow); }`;
  render(() => sheet.replaceSync(litMarks().map(rule).join("")));
}
