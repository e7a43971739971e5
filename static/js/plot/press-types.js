/** The types of a press on the main plot, and of the functions that handle it. */
/** @import {Point} from "../math/types.js" */

/**
 * @typedef {object} Press
 * @property {Point} point
 * @property {number | null} row The sample that it is on.
 * @property {boolean} other With the right button, or Shift+Enter.
 * @property {number} aimUnit One pixel in the data's units, or more for a finger, which aims less well.
 *
 * @typedef {(point: Point) => void} Drag Called with each place that the press moves to.
 *
 * @typedef {object} PressActions What to do if the press turns out to be a tap, a drag or a key.
 * @property {() => Drag | undefined | void} [tap] If it creates a point, it may return a function that drags that point.
 * @property {Drag} [drag]
 * @property {number} [tolerance] How many pixels the press may slip and still be a tap, if more than usual.
 * @property {() => void} [erase] For the Delete key.
 * @property {() => void} [flip] For the F key.
 *
 * @typedef {(press: Press) => PressActions} Handler
 */
export {};
