/** The errors that Adaline lowers: each row's, and their squares summed over a pass. */
/** @import {Run} from "../../app/types.js" */
/** @import {Settings} from "../../ui/boot.js" */
import { defaultsFor, isBatch } from "../../app/declarations.js";
import { t } from "../../ui/catalogue.js";
import { scoreOf } from "../perceptron/scores.js";

/** y − wᵀx, with the weights before this update. @param {Run} run @param {number} step @param {number} row */
export const errorOf = ({ scene, states }, step, row) => scene.y[row] - scoreOf(scene, states[step - 1], row);

/** @param {Settings} settings */
export const passesAskedFor = (settings) => settings.epochs ?? defaultsFor(settings).epochs ?? 0;

/** @param {Run} run */
export const updatesInAPass = ({ scene }) => (isBatch(scene.settings) ? 1 : scene.y.length || 1);

/** @param {Run} run */
export const errorChart = (run) => ({
  title: t("adaline.chart"),
  byPass: run.squared_error ?? [],
  updatesInAPass: updatesInAPass(run),
});
