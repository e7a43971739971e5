/** A small line chart against t, with a playhead. A click, a tap or a drag of the mouse chooses a step. */
import { about } from "../math/numerals.js";
import { thinned } from "../math/thinning.js";
import { make } from "./dom.js";

/** @typedef {{kind: string, values: number[], shape?: "stairs" | "dots"}} Series NaN leaves a gap. */

const SVG = "http://www.w3.org/2000/svg";
const COLUMNS = 400;

export class Chart {
  last = 0;
  step = 0;

  /** @param {HTMLElement} host @param {(step: number) => void} onSeek */
  constructor(host, onSeek) {
    this.host = host;
    this.svg = document.createElementNS(SVG, "svg");
    this.svg.setAttribute("viewBox", `0 0 ${COLUMNS} 100`);
    this.svg.setAttribute("preserveAspectRatio", "none");
    this.playhead = make("div", { className: "playhead" });
    this.labels = ["high", "low", "last"].map((className) => make("span", { className }));
    const area = make("div", { className: "area" }, this.svg, this.playhead, ...this.labels);
    host.append(area);
    /** @param {MouseEvent} event */
    const seek = (event) => {
      const box = area.getBoundingClientRect();
      onSeek(Math.round(((event.clientX - box.left) / box.width) * this.last));
    };
    host.onclick = seek;
    // A finger that moves is scrolling the page.
    host.onpointerdown = (event) => event.pointerType === "mouse" && host.setPointerCapture(event.pointerId);
    host.onpointermove = (event) =>
      event.pointerType === "mouse" && host.hasPointerCapture(event.pointerId) && seek(event);
  }

  /** @param {Series[]} series Each has a value for every t from 0, and may stop early. @param {number} last The t at the right edge. */
  draw(series, last) {
    this.last = last;
    let [low, high] = [0, 0];
    for (const { values } of series) {
      for (const value of values.filter(Number.isFinite)) [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
    this.svg.replaceChildren(
      ...series.map(({ kind, values, shape }) => {
        const path = document.createElementNS(SVG, "path");
        const moves = thinned(values, COLUMNS).map((t, i) => {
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
    this.seek(this.step);
  }

  /** @param {number} step */
  seek(step) {
    this.step = step;
    this.playhead.style.transform = `translateX(${(100 * Math.min(step, this.last)) / (this.last || 1)}%)`;
  }
}
