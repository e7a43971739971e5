/** What a press on the main plot does, by mouse, finger or keyboard. `handlePresses` replaces it. */
/** @import {Point} from "../math/types.js" */
/** @import {Drag, Handler, Offer, Press} from "./press-types.js" */
import { state } from "../app/store.js";
import { observable } from "../ui/reactive.js";
import { currentLook } from "./look.js";
import { pixelSize } from "./main-plot.js";
import { samplePositions } from "./positions.js";
import { magnification } from "./theme.js";
import { sampleSize } from "./traces.js";

const REACH = 10; // pixels
const FINGER = 1.7; // times as wide as a mouse's aim

const [own, changeOwn] = observable({ handlers: /** @type {() => Handler[]} */ (() => []) });

/** Those of a borrowed plot stand in for the Playground's. */
const handlers = () => currentLook().presses ?? own.handlers();

/** Let these answer presses from now on. Where two offer the same thing, the later wins. @param {() => Handler[]} chosen */
export function handlePresses(chosen) {
  changeOwn({ handlers: chosen });
}

/** In a presentation none is, so that a stray click changes nothing. @param {Handler} handler */
export const isHandling = (handler) => state.presenting === null && handlers().includes(handler);

/** @param {Press} press @returns {Offer} */
export const offerFor = (press) =>
  Object.assign(
    {},
    ...handlers()
      .filter(isHandling)
      .map((offer) => offer(press)),
  );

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
