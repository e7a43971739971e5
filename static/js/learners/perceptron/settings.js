/** What the settings mean for the perceptron: its weights, its rule in words, and the rule as the proof sees it. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Rule} from "../../math/proof.js" */
/** @import {Settings} from "../../ui/boot.js" */
import {
  dependsOnPasses,
  hasPasses,
  isAverage,
  isBatch,
  isPlainRule,
  productsOf,
  repeatsRow,
} from "../../app/declarations.js";
import { columnNames, dimension, products } from "../../app/scene.js";
import { exact } from "../../math/numerals.js";
import { LEAST_SQUARES } from "../../math/typed-numbers.js";
import { rich, t } from "../../ui/catalogue.js";

/** Without a bias there is no name for one. @param {Scene} scene */
export function allWeightNames(scene) {
  const columns = columnNames(scene);
  const multiplied = products(scene).map(([i, j]) => (i === j ? `${columns[i]}²` : `${columns[i]}·${columns[j]}`));
  return [...(scene.settings.x0 === 0 ? [] : [t("history.bias")]), ...columns, ...multiplied];
}

/**
 * Pad or cut the start so that it fits the new settings. If its meaning is unclear, it is left for the server to refuse.
 * @param {Scene} scene @param {Settings} settings
 */
export function resizeStart(scene, { start, x0, transform }) {
  if (start === LEAST_SQUARES) return start;
  if (!start?.length) return null;
  const linearSize = 1 + dimension(scene);
  const size = linearSize + productsOf(transform, dimension(scene)).length;
  /** @param {number[]} w */
  const resized = (w) => Array.from({ length: size }, (_, i) => w[i] ?? 0);
  if (start === scene.settings.start) return resized(x0 === 0 ? start.with(0, 0) : start);
  if (start.length === linearSize) return resized(start);
  const lacksBias = x0 === 0 && [linearSize, size].includes(start.length + 1);
  return lacksBias ? resized([0, ...start]) : start;
}

/** Is it more than "correct a wrong point, until none is left"? Passes are then worth counting. @param {Settings} settings */
export const isVariant = (settings) => dependsOnPasses(settings) || !isPlainRule(settings);

/** @param {Settings} settings */
export function rule(settings) {
  if (!isVariant(settings)) return [rich("step.rule")];
  const { margin, epochs, learn_bias } = settings;
  const keys = [
    margin > 0 ? "margin" : "wrong",
    isBatch(settings) ? "together" : repeatsRow(settings) ? "stay" : "one",
    !learn_bias && "fixed",
    epochs === null ? "until" : "passes",
    epochs === null && hasPasses(settings) && "pass",
    isAverage(settings) && "average",
  ];
  return keys.flatMap((key) => (key ? [rich(`step.variant.${key}`, { margin: exact(margin), n: epochs ?? 0 })] : []));
}

/** @param {Scene} scene @returns {Rule} */
export const ruleOf = ({ settings, y }) => ({
  rate: settings.rate,
  required: settings.margin,
  together: isBatch(settings) ? y.length : 1,
  isBiasFixed: !settings.learn_bias,
});

/** May an update add more than η²R² to ‖w‖², so that the proof needs G in its place? @param {Scene} scene */
export const needsGrowth = ({ settings }) => isBatch(settings) || settings.margin > 0;
