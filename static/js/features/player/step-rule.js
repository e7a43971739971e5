/** The rule in words, as the settings have it. */
/** @import {Settings} from "../../ui/boot.js" */

import { countsPasses, hasPasses, isAverage, isBatch, isPlainRule, stays } from "../../app/declarations.js";
import { exact } from "../../math/numerals.js";
import { rich } from "../../ui/catalogue.js";

/** Is it more than "correct a wrong point, until none is left"? Passes are then worth counting. @param {Settings} settings */
export const isVariant = (settings) => countsPasses(settings) || !isPlainRule(settings);

/** @param {Settings} settings */
export function rule(settings) {
  if (!isVariant(settings)) return [rich("step.rule")];
  const { margin, epochs, learn_bias } = settings;
  const keys = [
    margin > 0 ? "margin" : "wrong",
    isBatch(settings) ? "together" : stays(settings) ? "stay" : "one",
    !learn_bias && "fixed",
    epochs === null ? "until" : "passes",
    epochs === null && hasPasses(settings) && "pass",
    isAverage(settings) && "average",
  ];
  return keys.flatMap((key) => (key ? [rich(`step.variant.${key}`, { margin: exact(margin), n: epochs ?? 0 })] : []));
}
