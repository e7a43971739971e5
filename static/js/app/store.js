/** The one store. Actions change it, and ui/reactive.js redraws whatever read the fields that changed. */
/** @import {Point, View} from "../math/types.js" */
/** @import {Edit, Moment, Remark, Run, Scene, Verdict} from "./types.js" */
import { HOME } from "../math/view.js";
import { observable } from "../ui/reactive.js";
import { newScene } from "./scene.js";

/** @type {Record<string, boolean>} */
export const SHOWN_BY_DEFAULT = {
  arrows: true,
  previous: true,
  margin: false,
  maker: false,
  lift: false,
  new_points: false,
};

/** The value of `held` while the tip of w is dragged. */
export const ARROW_TIP = -1;

/** These fields describe one scene, so they are reset when it is replaced. */
export const CLEARED_WITH_SCENE = {
  failure: null,
  lastEdit: null,
  remark: null,
  held: null,
  pointed: null,
  passed: null,
};

const blank = newScene({});

const initial = {
  isStarted: false,
  /** @type {Scene} */ scene: blank,
  /** @type {Scene} The scene as it was loaded, before any edit. */ loaded: blank,
  /** @type {Run | null} The latest reply, which may be for an earlier scene. */ run: null,
  /** @type {Verdict | null} */ verdict: null,
  /** @type {string | null} Why this scene has no run. */ failure: null,

  step: 0,
  progress: 1, // how much of the update that leads to `step` has been animated, from 0 to 1
  goal: 1, // the value at which `progress` stops
  /** @type {number | null} How many rows have been visited since update `step`. See walk.js. */ passed: null,
  playing: false,
  speed: 1,

  /** @type {Moment[]} */ past: [],
  /** @type {Moment[]} */ future: [],
  /** @type {Edit | null} */ lastEdit: null,
  /** @type {Remark | null} */ remark: null,

  /** @type {View | null} Null fits the data. */ view: HOME,
  show: SHOWN_BY_DEFAULT,
  page: "playground",
  /** @type {string | null} In a presentation, its one panel or "" for none. Otherwise null. */ presenting: null,
  byBeats: true,
  tool: "plus",
  mode: "watch",
  tab: "step",
  proof: "outline", // the Proof tab's page
  history: "updates", // the History tab's table
  /** @type {number | null} The row being dragged, or ARROW_TIP. */ held: null,
  /** @type {number | null} The row under the pointer. */ pointed: null,
  /** @type {Point | null} The keyboard's cursor on the plot. */ cursor: null,
};

export const [state, change] = observable(initial);

const UNDO_DEPTH = 200;

/** What Undo brings back. The caller gives the step, which only playback.js can tell. @param {number} step @returns {Moment} */
export const momentAt = (step) => ({ scene: state.scene, step, view: state.view, loaded: state.loaded });

/** Spread this into a change to make it undoable. @param {number} step */
export const undoPointAt = (step) => ({
  past: [...state.past.slice(1 - UNDO_DEPTH), momentAt(step)],
  future: [],
  ...CLEARED_WITH_SCENE,
});

/** The student may "watch" the run, "choose" each correction, or "predict" it. @param {string} mode */
export const setMode = (mode) => change({ mode });

/** The row under the pointer is marked in every picture and table. @param {number | null} row */
export function pointAt(row) {
  if (row !== state.pointed) change({ pointed: row });
}
