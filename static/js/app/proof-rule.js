/** The settings, as the proof sees them. */
/** @import {Rule} from "../math/proof.js" */
/** @import {Scene} from "./types.js" */
import { isBatch } from "./declarations.js";

/** @param {Scene} scene @returns {Rule} */
export const ruleOf = ({ settings, y }) => ({
  rate: settings.rate,
  required: settings.margin,
  together: isBatch(settings) ? y.length : 1,
  isBiasFixed: !settings.learn_bias,
});

/** May an update add more than η²R² to ‖w‖², so that the proof needs G in its place? @param {Scene} scene */
export const needsGrowth = ({ settings }) => isBatch(settings) || settings.margin > 0;
