/** The square element in which a plot's layers are stacked: its size, and where the pointer is in it. */
/** @import {Point, View} from "../math/types.js" */
import { loadOnce } from "../ui/async.js";
import { t } from "../ui/catalogue.js";
import { byId, make } from "../ui/dom.js";
import { derived, requestFrame } from "../ui/reactive.js";
import { dark } from "./theme.js";

/** Undefined until it has loaded. */
export const plotly = derived(() => /** @type {any} */ (window).Plotly);

/** Plotly is several times the size of all the rest, so it is downloaded only when this is called. */
export const loadPlotly = loadOnce(() =>
  new Promise((onload, onerror) => {
    document.head.append(make("script", { src: byId("plotly").dataset.src, onload, onerror }));
  }).then(requestFrame, () => {
    throw new Error(t("error.server_down"));
  }),
);

export class Stage {
  /** @type {ResizeObserver | undefined} */
  observer;
  width = 0;
  currentWidth = derived(() => this.width);

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
  }

  /** Follow the size of the element, and the theme. */
  start() {
    if (this.observer) return;
    this.observer = new ResizeObserver(() => {
      this.width = this.host.getBoundingClientRect().width;
      requestFrame();
    });
    this.observer.observe(this.host);
    dark.addEventListener("change", requestFrame);
  }

  get size() {
    return this.currentWidth();
  }

  get ready() {
    return this.size >= 10;
  }

  /** The one conversion from pixels to data. @param {MouseEvent} event @param {View} view @returns {Point} */
  locate(event, view) {
    const box = this.host.getBoundingClientRect();
    const [across, down] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    return [view.x + (2 * across - 1) * view.half, view.y - (2 * down - 1) * view.half];
  }
}
