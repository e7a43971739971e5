/** Paints the grid and its numbers where Plotly will put them, so that nothing moves when it takes over. */
/** @import {View} from "../math/types.js" */
import { gridLines } from "../math/grid.js";
import { penOf } from "./canvas-painter.js";
import { magnification, token } from "./theme.js";

const INSET = 3; // pixels from the edge to the numbers

export const numberSize = () => 12 * magnification();

/** It goes under what the canvas has. @param {HTMLCanvasElement} canvas @param {View} view @param {number} size @param {boolean} hasUnitUp */
export function paintGrid(canvas, view, size, hasUnitUp) {
  const [pen, em, scale] = [penOf(canvas), numberSize(), canvas.width / size];
  pen.save();
  pen.scale(scale, scale);
  Object.assign(pen, { globalCompositeOperation: "destination-over", font: `${em}px ${token("sans")}` });
  /** @param {number} centre @param {1 | -1} direction */
  const linesAround = (centre, direction) =>
    gridLines(centre - view.half, centre + view.half).map((line) => ({
      ...line,
      at: (size / 2) * (1 + (direction * (line.value - centre)) / view.half),
      width: pen.measureText(line.text).width,
    }));
  const across = linesAround(view.x, 1);
  const up = linesAround(view.y, -1).filter(({ value }) => hasUnitUp || value === 0);

  // A number is left out where it would cross the edge, or the other axis's numbers.
  const beside = hasUnitUp ? up.filter(({ at }) => at > em / 2 && at < size - em - INSET) : [];
  const left = INSET + Math.max(0, ...beside.map(({ width }) => width));
  const below = across.filter(({ at, width }) => at > Math.max(left, width / 2) && at < size - width / 2);
  pen.fillStyle = token("muted");
  for (const { text, at } of beside) pen.fillText(text, INSET, at + 0.35 * em);
  for (const { text, at, width } of below) pen.fillText(text, at - width / 2, size - INSET - 0.2 * em);

  /** A line's near edge, on a whole pixel of the screen so that it is sharp. @param {number} at */
  const edge = (at) => Math.round((at - 0.5) * scale) / scale;
  for (const isAxis of [true, false]) {
    pen.fillStyle = token(isAxis ? "axis" : "grid");
    for (const { value, at } of across) if ((value === 0) === isAxis) pen.fillRect(edge(at), 0, 1, size);
    for (const { value, at } of up) if ((value === 0) === isAxis) pen.fillRect(0, edge(at), size, 1);
  }
  pen.restore();
}
