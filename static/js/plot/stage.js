/** The square element in which a plot's layers are stacked: its size, and where the pointer is in it. */
/** @import {Point, View} from "../math/types.js" */
import { requestFrame } from "../model/store.js";
import { byId } from "../ui/dom.js";
import { dark, magnification } from "./theme.js";

/** Plotly is large and loads last, so the controls need not wait for it. */
export const plotly = () => /** @type {any} */ (window).Plotly;

byId("plotly").addEventListener("load", requestFrame);

export class Stage {
  size = 0;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    new ResizeObserver(() => {
      this.size = host.getBoundingClientRect().width;
      requestFrame();
    }).observe(host);
    dark.addEventListener("change", requestFrame);
  }

  /** What every layer depends on, besides its marks and view. */
  inputs() {
    return [this.size, dark.matches, magnification(), plotly()];
  }

  get ready() {
    return this.size >= 10 && plotly() !== undefined;
  }

  /** The one conversion from pixels to data. @param {MouseEvent} event @param {View} view @returns {Point} */
  locate(event, view) {
    const box = this.host.getBoundingClientRect();
    const [across, down] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    return [view.x + (2 * across - 1) * view.half, view.y - (2 * down - 1) * view.half];
  }
}
