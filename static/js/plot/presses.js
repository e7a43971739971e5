/** What a press on the main plot does, by mouse, finger or keyboard. `handlePresses` replaces it. */
/** @import {Point} from "../math/types.js" */
/** @import {Drag, Handler, PressActions, Press} from "./press-types.js" */
import { state } from "../app/store.js";
import { observable } from "../ui/reactive.js";
import { pixelSize } from "./main-plot.js";
import { plotOverrides } from "./overrides.js";
import { samplePositions } from "./positions.js";
import { magnification } from "./theme.js";
import { sampleSize } from "./traces.js";

const HIT_RADIUS = 10; // pixels
const FINGER = 1.7; // times as wide as a mouse's aim

const [own, changeOwn] = observable({ handlers: /** @type {() => Handler[]} */ (() => []) });

/** The lesson's or an exercise's handlers replace the Playground's. */
const handlers = () => plotOverrides().presses ?? own.handlers();

/** Handle presses with these from now on. If two define the same action, the later one wins. @param {() => Handler[]} chosen */
export function handlePresses(chosen) {
  changeOwn({ handlers: chosen });
}

/** No handler is active in a presentation, so that a stray click changes nothing. @param {Handler} handler */
export const isHandlerActive = (handler) => state.presenting === null && handlers().includes(handler);

/** @param {Press} press @returns {PressActions} */
export const actionsFor = (press) =>
  Object.assign(
    {},
    ...handlers()
      .filter(isHandlerActive)
      .map((handler) => handler(press)),
  );

/** @param {Point} point @returns {Press} */
export function pressAt(point, other = false, byFinger = false) {
  const at = samplePositions();
  const aimUnit = pixelSize() * magnification() * (byFinger ? FINGER : 1);
  let [nearest, least] = [-1, Math.min(HIT_RADIUS, sampleSize(at.length)) * aimUnit];
  at.forEach(([x, y], n) => {
    const distance = Math.hypot(x - point[0], y - point[1]);
    if (distance <= least) [nearest, least] = [n, distance];
  });
  return { point, row: nearest < 0 ? null : nearest, other, aimUnit };
}

/** A drag that Undo takes back whole: the first move calls `begin`, and every later move calls `goOn`. @param {Drag} begin @param {Drag} goOn @returns {Drag} */
export function oneEdit(begin, goOn) {
  let move = begin;
  return (point) => {
    move(point);
    move = goOn;
  };
}
