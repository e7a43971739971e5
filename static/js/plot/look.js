/** How the main plot departs from the Playground's while the lesson or an exercise borrows it. */
/** @import {Handler} from "./press-types.js" */
/** @import {MarkSource, Trace} from "./traces.js" */
import { observable } from "../ui/reactive.js";

/**
 * @typedef {object} Look Each part that is given stands in for the Playground's.
 * @property {MarkSource[]} [marks]
 * @property {Handler[]} [presses]
 * @property {() => Trace[]} [samples]
 * @property {string[]} [axes]
 * @property {boolean} [hidesRings]
 * @property {(row: number) => Node} [readout] What the keyboard's cursor says of a sample.
 */

const [own, changeOwn] = observable({ look: /** @type {Look} */ ({}) });

export const currentLook = () => own.look;

/** An empty look is the Playground's. @param {Look} look */
export const setLook = (look) => changeOwn({ look });
