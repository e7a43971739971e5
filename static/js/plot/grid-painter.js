/** Paints the grid and its numbers where Plotly will put them, so that nothing moves when it takes over. */
/** @import {View} from "../math/types.js" */
import { gridLines } from "../math/grid.js";
import { contextOf } from "./canvas-painter.js";
import { cssVariable, magnification } from "./theme.js";

const INSET = 3; // pixels from the edge to the numbers

export const tickFontSize = () => 12 * magnification();

/** The grid is painted behind whatever is already on the canvas. @param {HTMLCanvasElement} canvas @param {View} view @param {number} size @param {boolean} hasVerticalScale */
export function paintGrid(canvas, view, size, hasVerticalScale) {
  const [context, em, scale] = [contextOf(canvas), tickFontSize(), canvas.width / size];
  context.save();
  context.scale(scale, scale);
  Object.assign(context, { globalCompositeOperation: "destination-over", font: `${em}px ${cssVariable("sans")}` });
  /** @param {number} centre @param {1 | -1} direction */
  const linesAround = (centre, direction) =>
    gridLines(centre - view.half, centre + view.half).map((line) => ({
      ...line,
      at: (size / 2) * (1 + (direction * (line.value - centre)) / view.half),
      width: context.measureText(line.text).width,
    }));
  const across = linesAround(view.x, 1);
  const up = linesAround(view.y, -1).filter(({ value }) => hasVerticalScale || value === 0);

  // A number is left out where it would cross the edge, or the other axis's numbers.
  const beside = hasVerticalScale ? up.filter(({ at }) => at > em / 2 && at < size - em - INSET) : [];
  const left = INSET + Math.max(0, ...beside.map(({ width }) => width));
  const below = across.filter(({ at, width }) => at > Math.max(left, width / 2) && at < size - width / 2);
  context.fillStyle = cssVariable("muted");
  for (const { text, at } of beside) context.fillText(text, INSET, at + 0.35 * em);
  for (const { text, at, width } of below) context.fillText(text, at - width / 2, size - INSET - 0.2 * em);

  /** Where a line starts, rounded to a whole device pixel so that it is sharp. @param {number} at */
  const edge = (at) => Math.round((at - 0.5) * scale) / scale;
  for (const isAxis of [true, false]) {
    context.fillStyle = cssVariable(isAxis ? "axis" : "grid");
    for (const { value, at } of across) if ((value === 0) === isAxis) context.fillRect(edge(at), 0, 1, size);
    for (const { value, at } of up) if ((value === 0) === isAxis) context.fillRect(0, edge(at), size, 1);
  }
  context.restore();
}
