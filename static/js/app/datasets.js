/** Replacing the scene: with a saved one, a built-in one, random data or none. */
/** @import {View} from "../math/types.js" */
/** @import {Saved} from "./saved-scene.js" */
/** @import {Moment, Scene} from "./types.js" */
import { HOME } from "../math/view.js";
import { LatestRequest } from "../ui/async.js";
import { restoreUserState } from "./borrowing.js";
import { withChosenCourse } from "./courses.js";
import { showDetails } from "./moment.js";
import { AT_START } from "./playback.js";
import { newScene } from "./scene.js";
import { ask } from "./service.js";
import { change, state } from "./store.js";
import { undoPoint } from "./undo.js";
import { fittedView } from "./viewport.js";

/** @param {string} name @returns {Promise<Moment>} */
export async function fetchBuiltInScene(name) {
  const scene = newScene({ ...(await ask(`scenes/${name}`)), name });
  const furthest = Math.max(...scene.x.flat().map(Math.abs));
  // Textbook examples in whole numbers need more room than the unit square.
  return { scene, step: 0, view: scene.x.flat().every(Number.isInteger) ? { ...HOME, half: furthest + 0.75 } : HOME };
}

const latest = new LatestRequest();

/** Open the scene when it arrives, unless another has been asked for by then. @param {Promise<Saved>} request */
export const openScene = (request) => latest.run(() => request, showSaved);

/** @param {Saved} moment */
function showSaved(moment) {
  replaceScene(moment.scene, moment.view ?? fittedView(moment.scene), moment.step);
  if (!moment.tab) return; // points alone leave the panels as they are
  showDetails(moment);
  change({ page: "playground" });
}

/** @param {Record<string, number | boolean>} recipe @returns {Promise<Moment>} */
export async function fetchRandomScene(recipe) {
  return { scene: newScene(await ask("random", recipe)), step: 0, view: HOME };
}

/**
 * Replace the scene. If the points were the user's own, own-points.js keeps them. A chosen course stays chosen.
 * @param {Scene} opened @param {View | null} view @param {number} step
 */
export function replaceScene(opened, view, step = 0) {
  restoreUserState();
  const { course } = state.scene;
  const scene = course && !opened.course ? { ...opened, course } : opened;
  change({ ...undoPoint(), ...AT_START, scene, loaded: scene, view, step, cursor: null, tool: "plus" });
}

/** The buttons for several classes stay. */
export function clearScene() {
  const { classes, learner } = state.scene.settings;
  replaceScene(withChosenCourse(newScene({ settings: classes ? { learner } : {} })), HOME);
}
