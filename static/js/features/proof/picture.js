/** A picture in a plane of its own, with equal units across and up. It is a window of any shape on a square plot. */
/** @import {Point, View} from "../../math/types.js" */
/** @import {Label, Trace} from "../../plot/traces.js" */
import { HOME } from "../../math/view.js";
import { placedLabels } from "../../plot/labelling.js";
import { lightPlot } from "../../plot/lighting.js";
import { Layer } from "../../plot/plotly-layer.js";
import { Stage } from "../../plot/stage.js";
import { magnification } from "../../plot/theme.js";
import { make } from "../../ui/dom.js";
import { observable, render } from "../../ui/reactive.js";

/**
 * @typedef {{traces: Trace[], labels: Label[]}} Sketch
 *
 * @typedef {object} Drawing
 * @property {string} name What it shows, for a screen reader.
 * @property {(aspect: number) => Point[]} holds What must be in sight.
 * @property {(view: View, pixel: number, aspect: number) => Sketch} marks
 */

const PADDING = 22; // pixels, for the labels

class Picture {
  shown = HOME;

  constructor() {
    const [local, changeLocal] = observable({
      drawing: /** @type {Drawing | undefined} */ (undefined),
      box: /** @type {DOMRectReadOnly | null} */ (null),
    });
    /** @param {Drawing | undefined} drawing */
    this.show = (drawing) => changeLocal({ drawing });
    this.stage = new Stage(make("div", { className: "square" }));
    this.element = make("div", { className: "window", role: "img", hidden: true }, this.stage.host);
    this.layer = new Layer(this.stage);
    this.stage.start();
    new ResizeObserver(([{ contentRect }]) => changeLocal({ box: contentRect })).observe(this.element);
    render(() => local.box && local.drawing && this.draw(local.drawing));
    lightPlot(
      this.stage,
      () => this.layer.shownTraces(),
      () => this.shown,
    );
  }

  /** @param {Drawing} drawing */
  draw(drawing) {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!this.stage.ready || !width) return;
    const padding = 2 * PADDING * magnification();
    const aspect = (width - padding) / (height - padding);
    const points = drawing.holds(aspect);
    const [[left, right], [bottom, top]] = [0, 1].map((i) =>
      [Math.min, Math.max].map((end) => end(...points.map((point) => point[i]))),
    );
    const pixel = Math.max(right - left, (top - bottom) * aspect) / (width - padding) || 1;
    this.shown = { x: (left + right) / 2, y: (bottom + top) / 2, half: (pixel * this.stage.size) / 2 };
    const unit = pixel * magnification();
    const { traces, labels } = drawing.marks(this.shown, unit, aspect);
    const inSight = { ...this.shown, half: (pixel * width) / 2, halfUp: (pixel * height) / 2 };
    this.layer.draw([...traces, placedLabels(labels, traces, inSight, unit, [])], this.shown, true);
  }
}

/** A place for one picture, or two. */
export class Gallery {
  pictures = [new Picture(), new Picture()];
  element = make("div", { className: "gallery" }, ...this.pictures.map(({ element }) => element));

  /** @param {Drawing[]} drawings */
  show(drawings) {
    this.element.hidden = drawings.length === 0;
    this.pictures.forEach((picture, i) => {
      picture.show(drawings[i]);
      Object.assign(picture.element, { hidden: !drawings[i], ariaLabel: drawings[i]?.name });
    });
  }
}
