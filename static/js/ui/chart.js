/** A small line chart against t, with a playhead. Pointing at it goes to that step. */
import { goTo } from "../model/playback.js";
import { make } from "./dom.js";
import { about } from "./numbers.js";

/** @typedef {{kind: string, values: number[], shape?: "stairs" | "dots"}} Series NaN leaves a gap. */

const SVG = "http://www.w3.org/2000/svg";
const COLUMNS = 400;

export class Chart {
  last = 0;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.svg = document.createElementNS(SVG, "svg");
    this.svg.setAttribute("viewBox", `0 0 ${COLUMNS} 100`);
    this.svg.setAttribute("preserveAspectRatio", "none");
    this.playhead = make("div", { className: "playhead" });
    this.labels = ["high", "low", "last"].map((className) => make("span", { className }));
    const area = make("div", { className: "area" }, this.svg, this.playhead, ...this.labels);
    host.append(area);
    /** @param {PointerEvent} event */
    const seek = (event) => {
      const box = area.getBoundingClientRect();
      goTo(Math.round(((event.clientX - box.left) / box.width) * this.last));
    };
    host.onpointerdown = (event) => {
      host.setPointerCapture(event.pointerId);
      seek(event);
    };
    host.onpointermove = (event) => host.hasPointerCapture(event.pointerId) && seek(event);
  }

  /** @param {Series[]} series Each has one value for every t from 0. */
  draw(series) {
    this.last = Math.max(0, (series[0]?.values.length ?? 0) - 1);
    let [low, high] = [0, 0];
    for (const { values } of series) {
      for (const value of values.filter(Number.isFinite)) [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
    this.svg.replaceChildren(
      ...series.map(({ kind, values, shape }) => {
        const path = document.createElementNS(SVG, "path");
        const moves = thinned(values).map((t, i) => {
          const [x, y] = [(COLUMNS * t) / (this.last || 1), 100 - (100 * (values[t] - low)) / (high - low || 1)];
          if (shape === "dots" || i === 0) return `M${x} ${y}h0`;
          return shape === "stairs" ? `H${x}V${y}` : `L${x} ${y}`;
        });
        path.setAttribute("d", moves.join(""));
        path.setAttribute("class", `${kind} ${shape ?? ""}`);
        return path;
      }),
    );
    [high, low, this.last].forEach((value, i) => {
      this.labels[i].textContent = about(value);
    });
    this.host.style.setProperty("--letters", String(Math.max(about(high).length, about(low).length)));
  }

  /** @param {number} step */
  seek(step) {
    this.playhead.style.transform = `translateX(${(100 * Math.min(step, this.last)) / (this.last || 1)}%)`;
  }
}

/** The t of the lowest and highest value in each column of the chart, so that no spike is lost. @param {number[]} values */
function thinned(values) {
  const width = Math.ceil(values.length / COLUMNS);
  const kept = [];
  for (let from = 0; from < values.length; from += width) {
    let [low, high] = [-1, -1];
    for (let t = from; t < Math.min(from + width, values.length); t++) {
      if (!Number.isFinite(values[t])) continue;
      if (low < 0 || values[t] < values[low]) low = t;
      if (high < 0 || values[t] > values[high]) high = t;
    }
    if (low >= 0) kept.push(...new Set([Math.min(low, high), Math.max(low, high)]));
  }
  return kept;
}
