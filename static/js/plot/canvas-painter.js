/**
 * Paints traces on a canvas. Plotly takes about a millisecond for each trace in each
 * frame, and an SVG element for each marker, so tints, labels and crowds of markers are painted here.
 * So is everything else, until Plotly has loaded.
 */
/** @import {View} from "../math/types.js" */
/** @import {Label, Trace} from "./traces.js" */
import { remember } from "../math/memo.js";
import { fontOf } from "./traces.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {(trace: Trace, i: number) => [number, number]} Locate */

const CROWD = 30;

/** @type {Record<string, number[]>} Plotly's own patterns. */
const DASHES = { solid: [], dot: [3, 3], dash: [9, 9], longdashdot: [15, 6, 3, 6] };

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {Pen} */ (canvas.getContext("2d"));

/** @param {HTMLCanvasElement} canvas @param {Trace[]} traces @param {View} view @param {number} size */
export function paint(canvas, traces, view, size) {
  const side = Math.round(size * devicePixelRatio);
  if (canvas.width !== side || canvas.height !== side) Object.assign(canvas, { width: side, height: side });
  const pen = penOf(canvas);
  pen.clearRect(0, 0, side, side);
  const scale = side / (2 * view.half);
  /** @type {Locate} */
  const locate = ({ x, y }, i) => [
    side / 2 + (Number(x[i]) - view.x) * scale,
    side / 2 - (Number(y[i]) - view.y) * scale,
  ];
  const crowds = traces.filter(({ mode, x }) => mode === "markers" && x.length > CROWD);
  if (crowds.length) paintCrowds(pen, crowds, locate);
  for (const trace of traces.filter((trace) => trace.x.length > 0 && !crowds.includes(trace))) {
    (trace.mode === "lines" ? paintPath : trace.mode === "markers" ? paintMarkers : paintLabels)(pen, trace, locate);
  }
}

/** @param {Pen} pen @param {Trace} trace @param {Locate} locate */
function paintPath(pen, trace, locate) {
  const { color, width, dash } = trace.line;
  pen.beginPath();
  trace.x.forEach((x, i) => {
    if (x !== null) pen[i === 0 || trace.x[i - 1] === null ? "moveTo" : "lineTo"](...locate(trace, i));
  });
  Object.assign(pen, { fillStyle: trace.fillcolor, strokeStyle: color, lineWidth: width * devicePixelRatio });
  pen.setLineDash(DASHES[dash].map((length) => length * devicePixelRatio));
  if (trace.fill) pen.closePath();
  if (trace.fill) pen.fill();
  if (width) pen.stroke();
}

/** @param {Pen} pen @param {Trace["marker"]} marker @param {number} x @param {number} y */
function paintMarker(pen, { symbol, size, color, line }, x, y) {
  const r = (size / 2) * devicePixelRatio;
  Object.assign(pen, { strokeStyle: color, fillStyle: color, lineWidth: line.width * devicePixelRatio });
  pen.setLineDash([]);
  pen.beginPath();
  if (symbol === "x-thin-open")
    pen.stroke(new Path2D(`M${x - r} ${y - r}l${2 * r} ${2 * r}m${-2 * r} 0l${2 * r} ${-2 * r}`));
  else if (symbol === "diamond-open") {
    const d = 1.3 * r; // as Plotly draws it
    pen.stroke(new Path2D(`M${x - d} ${y}l${d} ${-d}l${d} ${d}l${-d} ${d}z`));
  } else if (symbol === "square-open") pen.rect(x - r, y - r, 2 * r, 2 * r);
  else pen.arc(x, y, r, 0, 2 * Math.PI);
  pen[symbol === "circle" ? "fill" : "stroke"]();
}

/** @param {Pen} pen @param {Trace} trace @param {Locate} locate */
function paintMarkers(pen, trace, locate) {
  for (const i of trace.x.keys()) paintMarker(pen, trace.marker, ...locate(trace, i));
}

/** @type {Map<string, {dx: number, dy: number, colour: number}[]>} */
const stamps = new Map();

/** The pixels of one marker. @param {Trace["marker"]} marker */
function stampOf(marker) {
  const key = JSON.stringify([marker, devicePixelRatio]);
  if (!stamps.has(key)) {
    const half = Math.ceil(marker.size * devicePixelRatio);
    const pen = penOf(Object.assign(document.createElement("canvas"), { width: 2 * half, height: 2 * half }));
    paintMarker(pen, marker, half, half);
    const colours = [...new Uint32Array(pen.getImageData(0, 0, 2 * half, 2 * half).data.buffer)];
    const pixels = colours.map((colour, i) => ({
      dx: (i % (2 * half)) - half,
      dy: Math.floor(i / (2 * half)) - half,
      colour,
    }));
    stamps.set(
      key,
      pixels.filter(({ colour }) => colour !== 0),
    );
  }
  return stamps.get(key) ?? [];
}

const sheetOf = remember((/** @type {number} */ side) => new ImageData(side, side));

/** Copying pixels is several times faster than asking the canvas for each marker. @param {Pen} pen @param {Trace[]} traces @param {Locate} locate */
function paintCrowds(pen, traces, locate) {
  const side = pen.canvas.width;
  const pixels = new Uint32Array(sheetOf(side).data.buffer).fill(0);
  for (const trace of traces) {
    const stamp = stampOf(trace.marker);
    for (let i = 0; i < trace.x.length; i++) {
      const [across, down] = locate(trace, i);
      if (!(Math.max(Math.abs(across), Math.abs(down)) < 2 * side)) continue;
      const [left, top] = [Math.round(across) | 0, Math.round(down) | 0];
      for (const { dx, dy, colour } of stamp) {
        const x = left + dx;
        const at = (top + dy) * side + x;
        // Alpha is the high byte, so the more opaque colour is the larger number.
        if (x >= 0 && x < side && colour > pixels[at]) pixels[at] = colour;
      }
    }
  }
  pen.putImageData(sheetOf(side), 0, 0);
}

const ruler = penOf(document.createElement("canvas"));

/** A label's runs of text, and its size, at `scale` canvas pixels to one of the page. @param {Label} label */
export function typeset(label, scale = 1) {
  const { family, size } = fontOf(label);
  const em = size * scale;
  const pieces = [
    { text: label.text ?? "", font: `${em}px ${family}`, drop: 0.3 * em },
    { text: label.letter ?? "", font: `bold ${em}px ${family}`, drop: 0.3 * em },
    { text: String(label.index ?? ""), font: `${0.7 * em}px ${family}`, drop: 0.5 * em },
  ].map((piece) => ({ ...piece, width: Object.assign(ruler, { font: piece.font }).measureText(piece.text).width }));
  return { pieces, width: pieces.reduce((sum, { width }) => sum + width, 0), height: em };
}

/** @param {Pen} pen @param {Trace} trace @param {Locate} locate */
function paintLabels(pen, trace, locate) {
  /** @type {Label[]} */ (trace.meta).forEach((label, i) => {
    const { pieces, width } = typeset(label, devicePixelRatio);
    let [x, y] = locate(trace, i);
    x -= width / 2;
    for (const piece of pieces) {
      Object.assign(pen, { font: piece.font, fillStyle: trace.textfont.color[i] });
      pen.fillText(piece.text, x, y + piece.drop);
      x += piece.width;
    }
  });
}
