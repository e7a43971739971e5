/** Which settings have a meaning together. The server refuses the other combinations, so the page never sends one. */
/** @import {Settings} from "../ui/boot.js" */
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { allowsBatch, hasPasses, isAverage, isBatch, isRandom, takesPatience, takesPicks } from "./declarations.js";

/** @type {Partial<Record<keyof Settings, (settings: Settings) => boolean>>} Has the setting's value a meaning beside the others? */
const IS_MET = {
  algorithm: (settings) => !isAverage(settings) || hasPasses(settings),
  update: (settings) => !isBatch(settings) || (allowsBatch(settings) && !isAverage(settings)),
  epochs: hasPasses,
  patience: takesPatience,
  learn_bias: ({ x0 }) => x0 !== 0,
  first_picks: takesPicks,
};

/** @param {keyof Settings} name @param {Settings} settings */
export const hasMeaning = (name, settings) => IS_MET[name]?.(settings) ?? true;

/** Can this setting change anything? On the Experiments page the seed also draws the targets. @param {keyof Settings} name @param {Settings} settings @param {string} page */
export const applies = (name, settings, page) =>
  name === "seed" ? isRandom(settings) || page === "experiments" : hasMeaning(name, settings);

/** The settings with each meaningless one back at its default, and the sentences that say so. @param {Settings} wanted */
export function reconciled(wanted) {
  let settings = wanted;
  const remarks = [];
  for (const name of /** @type {(keyof Settings)[]} */ (Object.keys(IS_MET))) {
    if (settings[name] === boot.defaults[name] || hasMeaning(name, settings)) continue;
    settings = { ...settings, [name]: boot.defaults[name] };
    remarks.push(t(`remark.${name}`));
  }
  return { settings, remarks };
}
