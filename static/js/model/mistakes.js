/** Which of a scene's samples some weights get wrong. Scores are evaluated only to draw and explain: the server does the learning. */
/** @import {Weights} from "../math/scores.js" */
/** @import {Scene} from "./types.js" */
import { isMistake, score } from "../math/scores.js";
import { allFeatures } from "./scene.js";
import { state } from "./store.js";

const NO_ROUNDING = { tolerance: 0, floor: 0 };

/** While a run is on its way, the last one's bound stands in. @param {Scene} scene @param {Weights} weights @param {number} n */
export const scoreOf = (scene, weights, n) => score(weights, n, allFeatures(scene)[n], state.run ?? NO_ROUNDING);

/** @param {Scene} scene @param {Weights} weights @param {number} n */
export const isWrong = (scene, weights, n) => isMistake(scoreOf(scene, weights, n), scene.y[n], scene.settings.zero);
