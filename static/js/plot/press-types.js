/** The shapes of a press on the main plot, and of what answers it. */
/** @import {Point} from "../math/types.js" */

/**
 * @typedef {object} Press
 * @property {Point} point
 * @property {number | null} row The sample that it is on.
 * @property {boolean} other With the right button, or Shift+Enter.
 * @property {number} blur One pixel of a mouse's aim, in the data's units. A finger's is larger.
 *
 * @typedef {(point: Point) => void} Drag Called with each place that the press moves to.
 *
 * @typedef {object} Offer What the press can become.
 * @property {() => Drag | undefined | void} [tap] If it makes something, it may return the way to drag that.
 * @property {Drag} [drag]
 * @property {number} [slack] How many pixels the press may slip and still be a tap, if more than usual.
 * @property {() => void} [erase] For the Delete key.
 * @property {() => void} [flip] For the F key.
 *
 * @typedef {(press: Press) => Offer} Handler
 */
export {};
