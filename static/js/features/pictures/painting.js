/** One picture on a canvas, with a pixel of the canvas for each of its own. The style sheet enlarges it. */
/** @import {Scene} from "../../app/types.js" */
import { state } from "../../app/store.js";
import { remember } from "../../math/memo.js";
import { inkOf } from "../../math/pictures.js";
import { cssVariable } from "../../plot/theme.js";
import { styleAt } from "../../ui/classes.js";
import { make } from "../../ui/dom.js";
import { derived } from "../../ui/reactive.js";

const inkOfSamples = remember(inkOf);
export const currentInk = () => inkOfSamples(state.scene.x);

export const pictureWidth = derived(() => state.scene.picture_width ?? 0);

/** @param {Scene} scene @param {number} position */
export const className = (scene, position) => scene.source?.classes?.[position] ?? styleAt(position).glyph;

export const newCanvas = () => make("canvas", { className: "picture" });

/** The red, green and blue of a colour that the style sheet gives as #rrggbb. @param {string} name */
const channels = (name) => [1, 3, 5].map((at) => Number.parseInt(cssVariable(name).slice(at, at + 2), 16));

/** @param {HTMLCanvasElement} canvas @param {number[]} shares From −1 to 1. @param {string} positive @param {string} negative */
function paint(canvas, shares, positive, negative) {
  const [width, above, below] = [pictureWidth(), channels(positive), channels(negative)];
  const image = new ImageData(width, shares.length / width);
  shares.forEach((share, i) => {
    image.data.set(share < 0 ? below : above, 4 * i);
    image.data[4 * i + 3] = 255 * Math.abs(share);
  });
  if (canvas.width !== width || canvas.height !== image.height) Object.assign(canvas, { width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas @param {number[]} picture */
export function paintSample(canvas, picture) {
  const { blank, full } = currentInk();
  const shares = picture.map((value) => Math.max(0, (value - blank) / (full - blank)));
  return paint(canvas, shares, "ink", "ink");
}

/** @param {HTMLCanvasElement} canvas @param {number[]} weights Without the bias. @param {number} largest The end of the scale. */
export function paintWeights(canvas, weights, largest) {
  const shares = weights.map((weight) => weight / largest || 0);
  return paint(canvas, shares, "plus", "minus");
}

/** Give `host` so many figures, each a canvas over a caption, and keep those that it has. @param {HTMLElement} host @param {number} count */
export function figuresIn(host, count) {
  while (host.children.length > count) host.lastChild?.remove();
  while (host.children.length < count) host.append(make("figure", {}, newCanvas(), make("figcaption")));
  return [.../** @type {HTMLCollectionOf<HTMLElement>} */ (host.children)].map((figure) => ({
    figure,
    canvas: /** @type {HTMLCanvasElement} */ (figure.firstChild),
    caption: /** @type {HTMLElement} */ (figure.lastChild),
  }));
}
