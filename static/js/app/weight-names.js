/** What each number in a tuple of weights belongs to. */
/** @import {Scene} from "./types.js" */
import { learnerOf } from "./learner.js";

const SHOWN = 6; // as many as a tuple shows

/** Are there more weights than a tuple shows? @param {Scene} scene */
export const isCutShort = (scene) => learnerOf(scene).weightNames(scene).length > SHOWN;

/** Such as "(bias, x1, x2)". @param {Scene} scene */
export const weightNames = (scene) =>
  `(${learnerOf(scene).weightNames(scene).slice(0, SHOWN).join(", ")}${isCutShort(scene) ? ", …" : ""})`;
