/** Finds a scene's learner. The plot and the panels ask it for whatever depends on the kind of model. */
/** @import {Learner} from "../learners/contract.js" */
/** @import {Settings} from "../ui/boot.js" */
/** @import {Run, Scene} from "./types.js" */
import { LEAST_SQUARES } from "../math/typed-numbers.js";
import { boot } from "../ui/boot.js";
import { derived, observable } from "../ui/reactive.js";
import { leastSquaresStarts } from "./scene.js";
import { state } from "./store.js";

const DEFAULT_LEARNER = "perceptron";

const [local, changeLocal] = observable({ loaded: /** @type {Record<string, Learner>} */ ({}) });

/** @type {(name: string) => Promise<Learner>} */
let importLearner;

/** The learners are built on the plot and the store, so they are handed in and not imported. @param {Learner} defaultLearner @param {typeof importLearner} load */
export function registerLearners(defaultLearner, load) {
  importLearner = load;
  changeLocal({ loaded: { [DEFAULT_LEARNER]: defaultLearner } });
}

/** @param {Settings} settings */
export const learnerName = (settings) => settings.learner ?? DEFAULT_LEARNER;

/** Until a learner has loaded, the scene has no run, and the default learner draws its empty plot. @param {Scene} scene */
export const learnerOf = (scene) => local.loaded[learnerName(scene.settings)] ?? local.loaded[DEFAULT_LEARNER];

export const currentLearner = derived(() => learnerOf(state.scene));

/** @param {string} name */
export async function loadLearner(name) {
  if (local.loaded[name]) return;
  const learner = await importLearner(name);
  changeLocal({ loaded: { ...local.loaded, [name]: learner } });
}

/** Turn the server's reply into a run, loading the learner if this is its first. @param {Scene} scene @param {any} reply @returns {Promise<Run>} */
export async function readRun(scene, reply) {
  await loadLearner(learnerName(scene.settings));
  if (scene.settings.start === LEAST_SQUARES) leastSquaresStarts.set(scene, reply.states[0].w);
  return { ...reply, scene, states: learnerOf(scene).steps(reply, scene) };
}

/** A learner may have its own wording of a common sentence, under its name. @param {Scene} scene @param {string} key */
export function keyForLearner(scene, key) {
  const name = learnerName(scene.settings);
  return local.loaded[name] && `${name}.${key}` in boot.words ? `${name}.${key}` : key;
}

const SHOWN = 6; // as many as a tuple shows

/** Are there more weights than a tuple shows? @param {Scene} scene */
export const isCutShort = (scene) => learnerOf(scene).weightNames(scene).length > SHOWN;

/** Such as "(bias, x1, x2)". @param {Scene} scene */
export const weightNames = (scene) =>
  `(${learnerOf(scene).weightNames(scene).slice(0, SHOWN).join(", ")}${isCutShort(scene) ? ", …" : ""})`;
