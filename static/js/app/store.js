/** The one store. Actions change it, and ui/reactive.js redraws whatever read the fields that changed. */
/** @import {Point, View} from "../math/types.js" */
/** @import {Edit, Moment, Remark, Run, Scene, Verdict} from "./types.js" */
import { HOME } from "../math/view.js";
import { observable } from "../ui/reactive.js";
import { newScene } from "./scene.js";

/** @type {Record<string, boolean>} */
export const USUALLY_SHOWN = { arrows: true, previous: true, margin: false, maker: false };

/** The value of `held` while the tip of w is dragged. */
export const ARROW = -1;

/** What is about one scene alone, and so goes when another takes its place. */
export const LEFT_BEHIND = { failure: null, lastEdit: null, remark: null, held: null, pointed: null, passed: null };

const blank = newScene({});

const initial = {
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
};

export const [state, change] = observable(initial);

const UNDO_DEPTH = 200;

/** What Undo brings back. The caller gives the step, which only playback.js can tell. @param {number} step @returns {Moment} */
export const momentAt = (step) => ({ scene: state.scene, step, view: state.view, loaded: state.loaded });

/** What every undoable action changes. @param {number} step */
export const recordedAt = (step) => ({
  past: [...state.past.slice(1 - UNDO_DEPTH), momentAt(step)],
  future: [],
  ...LEFT_BEHIND,
});

/** The student may "watch" the run, "choose" each correction, or "predict" it. @param {string} mode */
export const setMode = (mode) => change({ mode });

/** The row under the pointer is marked in every picture and table. @param {number | null} row */
export function pointAt(row) {
  if (row !== state.pointed) change({ pointed: row });
}
