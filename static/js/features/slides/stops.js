/** Slides made ready to play: each with its moment, and the step at which its updates end. */
/** @import {Slide} from "../../math/slides-format.js" */
/** @import {Saved} from "../../app/saved-scene.js" */
import { goalOf } from "../../app/moment.js";
import { momentIn } from "../../app/saved-scene.js";
import { runRequest } from "../../app/scene.js";
import { ask } from "../../app/service.js";
import { fitted } from "../../app/viewport.js";
import { t } from "../../ui/catalogue.js";
import { messageOf } from "../../ui/notice.js";

/** @typedef {Saved & {caption: string, end: number}} Stop */

/** The server runs every scene first, so that no slide fails in front of a class. @param {Slide[]} slides */
export async function stopsOf(slides) {
  /** @type {Map<string, {scene: Saved["scene"], length: number}>} Slides of one scene share it, and so its run. */
  const runs = new Map();
  /** @type {Stop[]} */
  const stops = [];
  for (const { caption, updates, moment } of slides) {
    const saved = momentIn(moment);
    const key = JSON.stringify(saved.scene);
    const run = runs.get(key) ?? { scene: saved.scene, length: await lengthOf(saved.scene, stops.length + 1) };
    runs.set(key, run);
    const finished = Math.floor(saved.step - 1 + goalOf(saved));
    const [step, end] = [saved.step, finished + updates].map((wanted) => Math.min(wanted, run.length));
    stops.push({ ...saved, scene: run.scene, view: saved.view ?? fitted(run.scene), step, end, caption });
  }
  return stops;
}

/** @param {Saved["scene"]} scene @param {number} n The slide's number. @returns {Promise<number>} */
async function lengthOf(scene, n) {
  try {
    return (await ask("run", runRequest(scene))).updates;
  } catch (error) {
    throw new Error(t("slides.refused", { n, reason: messageOf(error) }));
  }
}
