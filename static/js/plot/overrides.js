/** Lets the lesson or an exercise replace the main plot's marks, axes and gestures. */
/** @import {Handler} from "./press-types.js" */
/** @import {MarkSource, Trace} from "./traces.js" */
import { observable } from "../ui/reactive.js";

/**
 * @typedef {object} PlotOverrides Each part that is given replaces the Playground's.
 * @property {MarkSource[]} [marks]
 * @property {Handler[]} [presses]
 * @property {() => Trace[]} [samples]
 * @property {string[]} [axes]
 * @property {boolean} [hideRings]
 * @property {(row: number) => Node} [readout] What the keyboard's cursor says of a sample.
 */

const [own, changeOwn] = observable({ overrides: /** @type {PlotOverrides} */ ({}) });

export const plotOverrides = () => own.overrides;

/** Pass an empty object to restore the Playground's plot. @param {PlotOverrides} overrides */
export const overridePlot = (overrides) => changeOwn({ overrides });
