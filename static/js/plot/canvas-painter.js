/**
 * Paints traces on a canvas. Plotly takes about a millisecond for each trace in each
 * frame, and an SVG element for each marker, so tints, labels and large sets of markers are painted here.
 * So is everything else, until Plotly has loaded.
 */
/** @import {View} from "../math/types.js" */
/** @import {Label, Trace} from "./traces.js" */
import { remember } from "../math/memo.js";
import { fontOf } from "./traces.js";

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {(trace: Trace, i: number) => [number, number]} ToPixels */

const MANY_MARKERS = 30; // a trace with more is painted by copying pixels

/** @type {Record<string, number[]>} Plotly's own patterns. */
const DASHES = { solid: [], dot: [3, 3], dash: [9, 9], longdashdot: [15, 6, 3, 6] };

/** @type {Record<string, number[][]>} The corners of Plotly's markers, in radii. */
// biome-ignore format: one shape to a line
const POLYGONS = {
  square: [[-1, -1], [1, -1], [1, 1], [-1, 1]],
  diamond: [[-1.3, 0], [0, -1.3], [1.3, 0], [0, 1.3]],
  "triangle-up": [[-1.15, 0.5], [1.15, 0.5], [0, -1]],
  "triangle-down": [[-1.15, -0.5], [1.15, -0.5], [0, 1]],
};

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {Context} */ (canvas.getContext("2d"));

/** @param {HTMLCanvasElement} canvas @param {Trace[]} traces @param {View} view @param {number} size */
export function paint(canvas, traces, view, size) {
  const side = Math.round(size * devicePixelRatio);
  if (canvas.width !== side || canvas.height !== side) Object.assign(canvas, { width: side, height: side });
  const context = contextOf(canvas);
  context.clearRect(0, 0, side, side);
  const scale = side / (2 * view.half);
  /** @type {ToPixels} */
  const toPixels = ({ x, y }, i) => [
    side / 2 + (Number(x[i]) - view.x) * scale,
    side / 2 - (Number(y[i]) - view.y) * scale,
  ];
  const large = traces.filter(({ mode, x }) => mode === "markers" && x.length > MANY_MARKERS);
  if (large.length) paintManyMarkers(context, large, toPixels);
  for (const trace of traces.filter((trace) => trace.x.length > 0 && !large.includes(trace))) {
    (trace.mode === "lines" ? paintPath : trace.mode === "markers" ? paintMarkers : paintLabels)(
      context,
      trace,
      toPixels,
    );
  }
}

/** @param {Context} context @param {Trace} trace @param {ToPixels} toPixels */
function paintPath(context, trace, toPixels) {
  const { color, width, dash } = trace.line;
  context.beginPath();
  trace.x.forEach((x, i) => {
    if (x !== null) context[i === 0 || trace.x[i - 1] === null ? "moveTo" : "lineTo"](...toPixels(trace, i));
  });
  Object.assign(context, { fillStyle: trace.fillcolor, strokeStyle: color, lineWidth: width * devicePixelRatio });
  context.setLineDash(DASHES[dash].map((length) => length * devicePixelRatio));
  if (trace.fill) context.closePath();
  if (trace.fill) context.fill();
  if (width) context.stroke();
}

/** @param {Context} context @param {Trace["marker"]} marker @param {number} x @param {number} y */
function paintMarker(context, { symbol, size, color, line }, x, y) {
  const r = (size / 2) * devicePixelRatio;
  Object.assign(context, { strokeStyle: color, fillStyle: color, lineWidth: line.width * devicePixelRatio });
  context.setLineDash([]);
  context.beginPath();
  if (symbol === "x-thin-open")
    context.stroke(new Path2D(`M${x - r} ${y - r}l${2 * r} ${2 * r}m${-2 * r} 0l${2 * r} ${-2 * r}`));
  else if (symbol.startsWith("circle")) context.arc(x, y, r, 0, 2 * Math.PI);
  else {
    for (const [dx, dy] of POLYGONS[symbol.replace("-open", "")]) context.lineTo(x + dx * r, y + dy * r);
    context.closePath();
  }
  context[symbol.endsWith("-open") ? "stroke" : "fill"]();
}

/** @param {Context} context @param {Trace} trace @param {ToPixels} toPixels */
function paintMarkers(context, trace, toPixels) {
  for (const i of trace.x.keys()) paintMarker(context, trace.marker, ...toPixels(trace, i));
}

/** @type {Map<string, {dx: number, dy: number, colour: number}[]>} */
const sprites = new Map();

/** The pixels of one marker. @param {Trace["marker"]} marker */
function spriteOf(marker) {
  const key = JSON.stringify([marker, devicePixelRatio]);
  if (!sprites.has(key)) {
    const half = Math.ceil(marker.size * devicePixelRatio);
    const context = contextOf(Object.assign(document.createElement("canvas"), { width: 2 * half, height: 2 * half }));
    paintMarker(context, marker, half, half);
    const colours = [...new Uint32Array(context.getImageData(0, 0, 2 * half, 2 * half).data.buffer)];
    const pixels = colours.map((colour, i) => ({
      dx: (i % (2 * half)) - half,
      dy: Math.floor(i / (2 * half)) - half,
      colour,
    }));
    sprites.set(
      key,
      pixels.filter(({ colour }) => colour !== 0),
    );
  }
  return sprites.get(key) ?? [];
}

const imageOfSize = remember((/** @type {number} */ side) => new ImageData(side, side));

/** Copying one marker's pixels to each position is several times faster than drawing each marker. @param {Context} context @param {Trace[]} traces @param {ToPixels} toPixels */
function paintManyMarkers(context, traces, toPixels) {
  const side = context.canvas.width;
  const pixels = new Uint32Array(imageOfSize(side).data.buffer).fill(0);
  for (const trace of traces) {
    const sprite = spriteOf(trace.marker);
    for (let i = 0; i < trace.x.length; i++) {
      const [across, down] = toPixels(trace, i);
      if (!(Math.max(Math.abs(across), Math.abs(down)) < 2 * side)) continue;
      const [left, top] = [Math.round(across) | 0, Math.round(down) | 0];
      for (const { dx, dy, colour } of sprite) {
        const x = left + dx;
        const at = (top + dy) * side + x;
        // Alpha is the high byte, so the more opaque colour is the larger number.
        if (x >= 0 && x < side && colour > pixels[at]) pixels[at] = colour;
      }
    }
  }
  context.putImageData(imageOfSize(side), 0, 0);
}

const measuringContext = contextOf(document.createElement("canvas"));

/** Split a label into pieces of one font each, and measure it. `scale` is canvas pixels per CSS pixel. @param {Label} label */
export function typeset(label, scale = 1) {
  const { family, size } = fontOf(label);
  const em = size * scale;
  const pieces = [
    { text: label.text ?? "", font: `${em}px ${family}`, baseline: 0.3 * em },
    { text: label.letter ?? "", font: `bold ${em}px ${family}`, baseline: 0.3 * em },
    { text: String(label.index ?? ""), font: `${0.7 * em}px ${family}`, baseline: 0.5 * em },
  ].map((piece) => ({
    ...piece,
    width: Object.assign(measuringContext, { font: piece.font }).measureText(piece.text).width,
  }));
  return { pieces, width: pieces.reduce((sum, { width }) => sum + width, 0), height: em };
}

/** @param {Context} context @param {Trace} trace @param {ToPixels} toPixels */
function paintLabels(context, trace, toPixels) {
  /** @type {Label[]} */ (trace.meta).forEach((label, i) => {
    const { pieces, width } = typeset(label, devicePixelRatio);
    let [x, y] = toPixels(trace, i);
    x -= width / 2;
    for (const piece of pieces) {
      Object.assign(context, { font: piece.font, fillStyle: trace.textfont.color[i] });
      context.fillText(piece.text, x, y + piece.baseline);
      x += piece.width;
    }
  });
}
