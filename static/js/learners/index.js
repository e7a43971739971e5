/** Finds the learners. Each one that the server declares has a folder here, whose index.js exports `learner`. */
/** @import {Learner} from "./contract.js" */
import { registerLearners } from "../app/learner.js";
import { loadWords } from "../app/on-demand.js";
import { learner as perceptron } from "./perceptron/index.js";

/** @param {string} name @returns {Promise<Learner>} */
async function load(name) {
  await loadWords(name);
  const { learner } = await import(`./${name}/index.js`);
  await learner.startControls?.();
  return learner;
}

/** The first screen needs the perceptron, so it comes with the page. Any other loads when its first run arrives. */
export const startLearners = () => registerLearners(perceptron, load);
