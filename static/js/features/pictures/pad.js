/** A pad on which to draw a picture. A drag fills pixels, a tap flips one, and the keys move a cursor. */
/** @import {Scene} from "../../app/types.js" */
import { modelOnScreen } from "../../app/playback.js";
import { dimension } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { judge, pixelsUnderPen, shifted } from "../../math/pictures.js";
import { t } from "../../ui/catalogue.js";
import { button, fill, make } from "../../ui/dom.js";
import { observable } from "../../ui/reactive.js";
import { rowsOfModel } from "./board.js";
import { currentInk, newCanvas, paintSample, pictureWidth } from "./painting.js";

/** @type {Record<string, [number, number]>} Pixels to the right, and down. */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
/** @type {Record<string, string>} The class that each value of the setting `zero` lets win a tie. */
const TIE_OF_ZERO = { negative: "first", positive: "last" };

/** The scores that these rows of weights give a picture, and their guess. @param {Scene} scene @param {number[][]} rows @param {number[]} picture */
export const judgePicture = ({ settings }, rows, picture) =>
  judge(rows, [settings.x0, ...picture], rows.length > 1 ? settings.tie : TIE_OF_ZERO[settings.zero]);

export class Pad {
  canvas = newCanvas();
  cursorMark = make("i");
  spoken = make("span", { className: "unseen", role: "status" });
  element = make("div", { className: "pad", tabIndex: 0, role: "application", ariaLabel: t("pictures.pad") });
  /** @type {{pointer: number, at: number, erases: boolean} | null} A stroke that stays on a filled pixel erases it. */
  stroke = null;

  /** @param {number[]} drawing */
  constructor(drawing = []) {
    const [local, change] = observable({ drawing, right: 0, down: 0, cursor: 0 });
    this.local = local;
    this.change = change;
    this.element.append(this.canvas, this.cursorMark, this.spoken);
    this.element.setAttribute("aria-description", t("pictures.pad_keys"));
    this.element.onpointerdown = (event) => this.press(event);
    this.element.onpointermove = (event) => this.drag(event);
    this.element.onpointerup = (event) => this.release(event);
    this.element.onkeydown = (event) => this.type(event);
  }

  /** The drawing where it has been moved to. Until it is drawn on again, what went over an edge can come back. */
  get picture() {
    const [{ drawing, right, down }, pixels, { blank }] = [this.local, dimension(state.scene), currentInk()];
    if (drawing.length !== pixels) return /** @type {number[]} */ (Array(pixels).fill(blank));
    return shifted(drawing, pictureWidth(), right, down, blank);
  }

  get isBlank() {
    return this.picture.every((value) => value === currentInk().blank);
  }

  get judgement() {
    return judgePicture(state.scene, rowsOfModel(modelOnScreen()), this.picture);
  }

  /** @param {number[]} drawing */
  show(drawing) {
    this.change({ drawing, right: 0, down: 0 });
  }

  /** @param {number} pixel */
  isFilled(pixel) {
    return this.picture[pixel] !== currentInk().blank;
  }

  /** @param {number} from @param {number} to */
  line(from, to, value = currentInk().full) {
    const { picture } = this;
    for (const pixel of pixelsUnderPen(from, to, pictureWidth(), picture.length)) picture[pixel] = value;
    this.change({ cursor: to });
    this.show(picture);
  }

  /** @param {PointerEvent} event */
  pixelAt({ clientX, clientY }) {
    const [box, { width, height }] = [this.canvas.getBoundingClientRect(), this.canvas];
    /** @param {number} share @param {number} count */
    const index = (share, count) => Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    return index((clientY - box.top) / box.height, height) * width + index((clientX - box.left) / box.width, width);
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const at = this.pixelAt(event);
    this.element.setPointerCapture(event.pointerId);
    this.stroke = { pointer: event.pointerId, at, erases: this.isFilled(at) };
    if (!this.stroke.erases) this.line(at, at);
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const at = this.pixelAt(event);
    if (this.stroke?.pointer !== event.pointerId || !event.buttons || at === this.stroke.at) return;
    this.line(this.stroke.at, at);
    this.stroke = { ...this.stroke, at, erases: false };
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (this.stroke?.pointer !== event.pointerId) return;
    if (this.stroke.erases) this.line(this.stroke.at, this.stroke.at, currentInk().blank);
    this.stroke = null;
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const [{ key, shiftKey }, { width, height }, { blank, full }] = [event, this.canvas, currentInk()];
    const from = this.local.cursor % (width * height);
    if (key === " " || key === "Enter") this.line(from, from, this.isFilled(from) ? blank : full);
    else if (key in DIRECTIONS) {
      const [right, down] = DIRECTIONS[key];
      const [column, row] = [(from % width) + right, Math.floor(from / width) + down];
      const to = column >= 0 && column < width && row >= 0 && row < height ? row * width + column : from;
      if (shiftKey) this.line(from, to);
      else this.change({ cursor: to });
    } else return;
    event.preventDefault();
  }

  /** Four buttons that move the drawing by a pixel. */
  moveButtons() {
    return Object.entries(DIRECTIONS).map(([key, [right, down]]) => {
      const move = () => this.change({ right: this.local.right + right, down: this.local.down + down });
      const made = button(ARROWS[key], move, { ariaLabel: t(`pictures.move.${key}`) });
      made.dataset.repeats = "";
      return made;
    });
  }

  draw() {
    const { width, height } = paintSample(this.canvas, this.picture);
    const cursor = this.local.cursor % (width * height);
    const [column, row] = [cursor % width, Math.floor(cursor / width)];
    for (const [name, value] of Object.entries({ width, height, column, row }))
      this.element.style.setProperty(`--pad-${name}`, String(value));
    const place = { row: row + 1, column: column + 1 };
    fill(this.spoken, t(this.isFilled(cursor) ? "pictures.on_filled" : "pictures.on_empty", place));
  }
}
