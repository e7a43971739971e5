/** The one store. Actions change it; views draw it in the one animation loop. */
/** @import {Point, View} from "../math/types.js" */
/** @import {Edit, Experiment, Moment, Remark, Run, Scene, Verdict} from "./types.js" */
import { same } from "../math/memo.js";
import { HOME } from "../math/view.js";
import { newScene } from "./scene.js";

/** @type {Record<string, boolean>} */
export const USUALLY_SHOWN = { arrows: true, previous: true, margin: false, maker: false };

/** The value of `held` while the tip of w is dragged. */
export const ARROW = -1;

/** What is about one scene alone, and so goes when another takes its place. */
export const LEFT_BEHIND = { failure: null, lastEdit: null, remark: null, held: null, pointed: null, passed: null };

const blank = newScene({});

const data = {
  isStarted: false,
  /** @type {Scene} */ scene: blank,
  /** @type {Scene} The scene as it was loaded, before any edit. */ loaded: blank,
  /** @type {Run | null} The latest reply, which may be for an earlier scene. */ run: null,
  /** @type {Verdict | null} */ verdict: null,
  /** @type {string | null} Why this scene has no run. */ failure: null,

  step: 0,
  progress: 1, // through the update that leads to `step`
  goal: 1, // where `progress` comes to rest
  /** @type {number | null} Visits since update `step`, while History walks through them. */ passed: null,
  playing: false,
  speed: 1,

  /** @type {Moment[]} */ past: [],
  /** @type {Moment[]} */ future: [],
  /** @type {Edit | null} */ lastEdit: null,
  /** @type {Remark | null} */ remark: null,

  /** @type {View | null} Null fits the data. */ view: HOME,
  show: USUALLY_SHOWN,
  page: "playground",
  /** @type {string | null} The presentation view's one panel, or "" for none. */ presenting: null,
  byBeats: true,
  tool: "plus",
  mode: "watch",
  tab: "step",
  proof: "outline", // the Proof tab's page
  history: "updates", // the History tab's view
  /** @type {number | null} The row being dragged, or ARROW. */ held: null,
  /** @type {number | null} The row under the pointer. */ pointed: null,
  /** @type {Point | null} The keyboard's place on the plot. */ cursor: null,

  /** @type {Experiment[]} The newest first. */ experiments: [],
  /** @type {AbortController | null} Cancels the newest experiment, while it runs. */ experimenting: null,
};

/** @type {Readonly<typeof data>} */
export const state = data;

/** @type {(() => void)[]} */
const listeners = [];
/** @type {((seconds: number) => void)[]} */
const painters = [];
let frameRequested = false;
/** @type {number | null} */
let lastFrame = null;

/** @param {Partial<typeof data>} patch */
export function change(patch) {
  Object.assign(data, patch);
  for (const listener of listeners) listener();
  requestFrame();
}

/**
 * State that one part of the page keeps for itself, and its `change`. Views see it as they see `state`.
 * @template {object} T @param {T} own @returns {[Readonly<T>, (patch: Partial<T>) => void]}
 */
export function slice(own) {
  /** @param {Partial<T>} patch */
  function changeOwn(patch) {
    Object.assign(own, patch);
    change({});
  }
  return [own, changeOwn];
}

/** Call `listener` at once after every change. @param {() => void} listener */
export function listen(listener) {
  listeners.push(listener);
}

/** Call `painter` in each frame, with the time since the last. @param {(seconds: number) => void} painter */
export function everyFrame(painter) {
  painters.push(painter);
  requestFrame();
}

/** Call `draw` in the next frame whenever one of `inputs` differs. @param {() => unknown[]} inputs @param {() => void} draw */
export function view(inputs, draw) {
  /** @type {unknown[] | null} */
  let drawn = null;
  everyFrame(() => {
    const now = inputs();
    if (drawn && same(drawn, now)) return;
    drawn = now;
    draw();
  });
}

export function requestFrame() {
  if (frameRequested) return;
  frameRequested = true;
  requestAnimationFrame((now) => {
    frameRequested = false;
    const seconds = lastFrame === null ? 0 : Math.min((now - lastFrame) / 1000, 0.25);
    for (const painter of painters) painter(seconds);
    lastFrame = frameRequested ? now : null;
  });
}
