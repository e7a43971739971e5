/** What a press on the main plot does, by mouse, finger or keyboard. `handlePresses` replaces it. */
/** @import {Point} from "../math/types.js" */
import { slice, state } from "../model/store.js";
import { pixelSize } from "./main-plot.js";
import { samplePositions } from "./positions.js";
import { magnification } from "./theme.js";
import { sampleSize } from "./traces.js";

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
 * @property {() => void} [erase] For the Delete key.
 * @property {() => void} [flip] For the F key.
 *
 * @typedef {(press: Press) => Offer} Handler
 */

const REACH = 10; // pixels
const FINGER = 1.7; // times as wide as a mouse's aim

const [own, changeOwn] = slice({ handlers: /** @type {Handler[]} */ ([]) });

/** Let these answer presses from now on. Where two offer the same thing, the later wins. @param {Handler[]} handlers */
export function handlePresses(handlers) {
  changeOwn({ handlers });
}

/** In a presentation none is, so that a stray click changes nothing. @param {Handler} handler */
export const isHandling = (handler) => state.presenting === null && own.handlers.includes(handler);

/** @param {Press} press @returns {Offer} */
export const offerFor = (press) => Object.assign({}, ...own.handlers.filter(isHandling).map((offer) => offer(press)));

/** @param {Point} point @returns {Press} */
export function pressAt(point, other = false, byFinger = false) {
  const at = samplePositions();
  const blur = pixelSize() * magnification() * (byFinger ? FINGER : 1);
  let [nearest, least] = [-1, Math.min(REACH, sampleSize(at.length)) * blur];
  at.forEach(([x, y], n) => {
    const distance = Math.hypot(x - point[0], y - point[1]);
    if (distance <= least) [nearest, least] = [n, distance];
  });
  return { point, row: nearest < 0 ? null : nearest, other, blur };
}

/** A drag that is one edit: its first move begins it, and the rest go on with it. @param {Drag} begin @param {Drag} goOn @returns {Drag} */
export function oneEdit(begin, goOn) {
  let move = begin;
  return (point) => {
    move(point);
    move = goOn;
  };
}
