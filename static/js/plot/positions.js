/** Where the samples fall on the plot, and what its axes mean. */
/** @import {Scene} from "../app/types.js" */
/** @import {Model} from "../learners/contract.js" */
import { instant } from "../app/instant.js";
import { learnerOf } from "../app/learner.js";
import { columnNames, isProjected } from "../app/scene.js";
import { state } from "../app/store.js";
import { asPoints } from "../app/viewport.js";
import { remember } from "../math/memo.js";
import { derived } from "../ui/reactive.js";

const projectedSamples = remember((/** @type {Scene} */ scene, /** @type {Model} */ model) =>
  learnerOf(scene).projection.positions(scene, model),
);

/** Where the samples are at this instant. */
export const samplePositions = derived(() =>
  isProjected(state.scene) ? projectedSamples(state.scene, instant().drawn) : asPoints(state.scene.x),
);

/** What the two axes mean. @param {Scene} scene */
export const axisNames = (scene) => (isProjected(scene) ? learnerOf(scene).projection.axes() : columnNames(scene));
