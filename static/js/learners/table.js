/** The learners that the page can draw, under the names that the server gives them. */
/** @import {Learner} from "./contract.js" */
import { registerLearners } from "../app/learner.js";
import { perceptron } from "./perceptron/index.js";

/**
 * The first screen needs the perceptron, so it comes with the page. Any other is imported by its function here,
 * when its first run arrives.
 * @type {Record<string, () => Promise<Learner>>}
 */
const LEARNERS = {
  perceptron: async () => perceptron,
};

export const startLearners = () => registerLearners(LEARNERS, perceptron);
