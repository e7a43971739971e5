/** Which settings have a meaning together. The server refuses the other combinations, so the page never sends one. */
/** @import {Settings} from "../ui/boot.js" */
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { changedSettings, isRandom } from "./declarations.js";
import { learnerName } from "./learner.js";

/** Null stands for any value that is given. @param {unknown} value @param {unknown[] | null} values */
const isAmong = (value, values) => (values ? values.includes(value) : Boolean(value));

/** A setting that is listed for no learner belongs to them all. @param {keyof Settings} name @param {Settings} settings */
export function learnerTakes(name, settings) {
  const isListed = Object.values(boot.learners).some((names) => names.includes(name));
  return !isListed || boot.learners[learnerName(settings)]?.includes(name) === true;
}

/** A conflict rules out some of a menu's choices, but the whole of any other setting. @param {keyof Settings} name @param {Settings} settings */
export function hasMeaning(name, settings) {
  const isMenu = typeof boot.defaults[name] === "string";
  const conflicts = boot.conflicts.filter(
    ({ setting, values }) => setting === name && (!isMenu || isAmong(settings[name], values)),
  );
  return (
    learnerTakes(name, settings) && !conflicts.some(({ other, other_values }) => isAmong(settings[other], other_values))
  );
}

/** @type {Record<string, string>} The kernel whose formula has this setting. */
const KERNEL_OF = { degree: "polynomial", coef0: "polynomial", gamma: "gaussian" };

/** Can this setting change anything? On the Experiments page the seed also draws the targets. @param {keyof Settings} name @param {Settings} settings @param {string} page */
export const applies = (name, settings, page) =>
  name === "seed"
    ? isRandom(settings) || page === "experiments"
    : hasMeaning(name, settings) && (KERNEL_OF[name] ?? settings.kernel) === settings.kernel;

/** The settings with each meaningless one back at its default, and the sentences that explain the conflicts. @param {Settings} wanted */
export function resolveConflicts(wanted) {
  const lacking = changedSettings(wanted).filter((name) => !learnerTakes(name, wanted));
  let settings = { ...wanted, ...Object.fromEntries(lacking.map((name) => [name, boot.defaults[name]])) };
  const remarks = [];
  for (const { setting: name } of boot.conflicts) {
    if (settings[name] === boot.defaults[name] || hasMeaning(name, settings)) continue;
    settings = { ...settings, [name]: boot.defaults[name] };
    remarks.push(t(`remark.${name}`));
  }
  return { settings, remarks };
}
