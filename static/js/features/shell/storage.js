/** Keeps the scene and the desk through a reload. Each tab has its own storage. */
/** @import {Experiment} from "../../app/types.js" */

import { ownState } from "../../app/borrowing.js";
import { openScene } from "../../app/datasets.js";
import { readScene, savedScene } from "../../app/saved-scene.js";
import { newScene } from "../../app/scene.js";
import { change, state } from "../../app/store.js";
import { DESK_VERSION, readDesk } from "../../math/desk-format.js";
import { isEmbedded } from "../../ui/address.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { optionsOf } from "../../ui/dom.js";
import { summarizeStored } from "../experiments/experiments.js";
import { type, typed } from "../experiments/plan.js";
import { currentTest, setTest } from "../files/test-file.js";

const SCENE = "perceptron-lab.scene";
const DESK = "perceptron-lab.desk";

/** Says whether all could be kept. The scene goes first and the test file last, since not all may fit. */
function keep() {
  const { page, speed, tool, experiments } = ownState();
  const desk = { version: DESK_VERSION, page, speed, tool, experiments, form: typed() };
  try {
    sessionStorage.removeItem(DESK);
    sessionStorage.setItem(SCENE, JSON.stringify(savedScene(ownState())));
    sessionStorage.setItem(DESK, JSON.stringify(desk));
    if (currentTest()) sessionStorage.setItem(DESK, JSON.stringify({ ...desk, test: currentTest() }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
function kept(key) {
  try {
    return isEmbedded ? null : sessionStorage.getItem(key);
  } catch {
    return null; // the browser is set to refuse storage
  }
}

export async function restoreScene() {
  const text = kept(SCENE);
  if (text) await openScene(Promise.resolve(readScene(text)));
}

export async function restoreDesk() {
  const text = kept(DESK);
  if (!text) return;
  const desk = readDesk(text, {
    ...boot,
    pages: optionsOf("page"),
    tools: optionsOf("tool"),
    isChoice: (setting, value) => Object.hasOwn(boot.words, `setting.${setting}.${value}`),
  });
  if (typeof desk === "string") throw new Error(t(desk === "newer" ? "storage.newer" : "storage.damaged"));
  /** A setting that is newer than the experiment takes its default. @param {Experiment} experiment */
  const completed = (experiment) => ({ ...experiment, scene: newScene(experiment.scene) });
  change({ page: desk.page, speed: desk.speed, tool: desk.tool, experiments: desk.experiments.map(completed) });
  type(desk.form);
  // It was opened for the stored scene, which may have been damaged.
  if (desk.test && state.scene.y.length > 0) setTest(desk.test);
  await summarizeStored();
}

export function startStorage() {
  // A page that embeds two labs would have them share one storage, so an embedded lab keeps nothing.
  if (isEmbedded) return;
  addEventListener("visibilitychange", keep);
  addEventListener("beforeunload", (event) => keep() || event.preventDefault()); // which asks before leaving
}
