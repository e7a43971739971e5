/** One transparent Plotly plot. Layers are stacked, so that moving marks can be redrawn without the still ones. */
/** @import {View} from "../math/types.js" */
/** @import {Trace} from "./traces.js" */
import { MOST_GRID_LINES } from "../math/grid.js";
import { same } from "../math/memo.js";
import { contains } from "../math/view.js";
import { make } from "../ui/dom.js";
import { derived } from "../ui/reactive.js";
import { paint } from "./canvas-painter.js";
import { paintGrid, tickFontSize } from "./grid-painter.js";
import { plotly, Stage } from "./stage.js";
import { cssVariable, isDark, magnification } from "./theme.js";

const CONFIG = { staticPlot: true, displaylogo: false, showSendToCloud: false };

/** @param {View} view @param {number} size @param {boolean} withGrid @param {boolean} hasVerticalScale */
export function layout(view, size, withGrid, hasVerticalScale) {
  /** @param {number} centre */
  const axis = (centre) => ({
    type: "linear",
    range: [centre - view.half, centre + view.half],
    visible: withGrid,
    gridcolor: cssVariable("grid"),
    zerolinecolor: cssVariable("axis"),
    tickfont: { color: cssVariable("muted") },
    nticks: MOST_GRID_LINES,
    exponentformat: "e",
    ticklabelposition: "inside",
  });
  return {
    width: size,
    height: size,
    margin: { l: 0, r: 0, t: 0, b: 0 },
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    font: { family: cssVariable("sans"), size: tickFontSize(), color: cssVariable("muted") },
    showlegend: false,
    xaxis: axis(view.x),
    yaxis: { ...axis(view.y), showticklabels: hasVerticalScale, showgrid: hasVerticalScale },
  };
}

/** A placeholder point out of view, for where Plotly needs a trace that is not empty. @param {View} view */
const nowhere = (view) => ({ x: [view.x - 3 * view.half], y: [view.y] });

/**
 * Plotly keeps and modifies what it is given, so it gets a copy. The copy drops markers that are too far away for SVG
 * to place. It is never empty, because `animate` would then leave the old shape on screen.
 * @param {Trace} trace @param {View} view
 */
export function copyForPlotly(trace, view) {
  const around = { ...view, half: 2 * view.half };
  /** @param {unknown} _ @param {number} i */
  const isKept = (_, i) => trace.mode !== "markers" || contains(around, [Number(trace.x[i]), Number(trace.y[i])]);
  const near = { x: trace.x.filter(isKept), y: trace.y.filter(isKept) };
  return structuredClone({ ...trace, ...(near.x.length ? near : nowhere(view)) });
}

export class Layer {
  /** @type {Trace[]} */
  traces = [];
  /** `traces`, for a drawing that must be repeated when they change. */
  shownTraces = derived(() => this.traces);
  /** @type {unknown[]} The values on which the last layout depended. While they stay the same, only traces are redrawn. */
  layoutInputs = [];
  /** False in a projection, where the vertical axis has no unit and so no numbers. */
  hasVerticalScale = true;

  /** @param {Stage} stage @param {boolean} withGrid */
  constructor(stage, withGrid = false) {
    this.stage = stage;
    this.withGrid = withGrid;
    this.element = make("div", { className: "layer", ariaHidden: "true", hidden: true });
    this.canvas = make("canvas", { className: "layer", ariaHidden: "true", hidden: true });
    stage.host.append(this.element, this.canvas);
  }

  /** Draw the traces with Plotly or on the canvas. Until Plotly has loaded, the canvas draws the grid too. @param {Trace[]} traces @param {View} view */
  draw(traces, view, prefersCanvas = false) {
    if (!this.stage.ready) return;
    const onCanvas = prefersCanvas || !plotly();
    const before = this.canvas.hidden ? this.traces : [];
    this.traces = traces;
    this.canvas.hidden = !onCanvas;
    this.element.hidden = !plotly() || (onCanvas && !this.withGrid);
    if (onCanvas) paint(this.canvas, traces, view, this.stage.size);
    if (!this.element.hidden) this.plot(onCanvas ? [] : traces, before, view);
    else if (this.withGrid) paintGrid(this.canvas, view, this.stage.size, this.hasVerticalScale);
  }

  /** @param {Trace[]} traces @param {Trace[]} before @param {View} view */
  plot(traces, before, view) {
    /** @param {Trace} trace */
    const copy = (trace) => copyForPlotly(trace, view);
    const layoutInputs = [
      view.x,
      view.y,
      view.half,
      this.stage.size,
      isDark(),
      magnification(),
      this.hasVerticalScale,
      traces.length,
    ];
    if (!same(layoutInputs, this.layoutInputs)) {
      this.layoutInputs = layoutInputs;
      // Plotly draws no grid without a trace.
      const data = traces.length ? traces.map(copy) : [nowhere(view)];
      plotly().react(this.element, data, layout(view, this.stage.size, this.withGrid, this.hasVerticalScale), CONFIG);
      return;
    }
    const changed = [...traces.keys()].filter((i) => JSON.stringify(traces[i]) !== JSON.stringify(before[i]));
    if (changed.length === 0) return;
    // `animate` skips the layout, and so costs a fraction of `react`. It rejects when a later frame overtakes it.
    const timing = { mode: "immediate", transition: { duration: 0 }, frame: { duration: 0, redraw: false } };
    plotly()
      .animate(this.element, { data: changed.map((i) => copy(traces[i])), traces: changed }, timing)
      .catch(() => {});
  }
}
