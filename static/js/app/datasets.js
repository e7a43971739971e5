/** Points from the server: the built-in scenes, and random data. */
/** @import {Saved} from "./saved-scene.js" */
/** @import {Moment} from "./types.js" */
import { HOME } from "../math/view.js";
import { load } from "./edits.js";
import { showDetails } from "./moment.js";
import { newScene } from "./scene.js";
import { ask } from "./service.js";
import { change } from "./store.js";
import { fitted } from "./viewport.js";

/** @param {string} name @returns {Promise<Moment>} */
export async function builtIn(name) {
  const scene = newScene({ ...(await ask(`scenes/${name}`)), name });
  const furthest = Math.max(...scene.x.flat().map(Math.abs));
  // Textbook examples in whole numbers need more room than the unit square.
  return { scene, step: 0, view: scene.x.flat().every(Number.isInteger) ? { ...HOME, half: furthest + 0.75 } : HOME };
}

let latest = 0;

/** Of several requests under way, only the last is opened. @param {Promise<Saved>} request */
export async function openScene(request) {
  const mine = ++latest;
  const moment = await request;
  if (mine !== latest) return;
  load(moment.scene, moment.view ?? fitted(moment.scene), moment.step);
  if (!moment.tab) return; // points alone leave the panels as they are
  showDetails(moment);
  change({ page: "playground" });
}

/** @param {Record<string, number | boolean>} recipe @returns {Promise<Moment>} */
export async function randomData(recipe) {
  return { scene: newScene(await ask("random", recipe)), step: 0, view: HOME };
}
