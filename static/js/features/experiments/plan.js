/** What the Experiments form holds, as it was typed, and the experiment that this asks for. */
/** @import {Experiment} from "../../app/types.js" */
/** @import {Settings} from "../../ui/boot.js" */
import { hasMeaning, reconciled } from "../../app/needs.js";
import { uncarried, withWholeStart } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { numberOrNaN, parseAs, parseWhole } from "../../ui/number-input.js";
import { observable } from "../../ui/reactive.js";

/** @typedef {{wanted: number, fresh: Experiment["fresh"], settings: Settings}} Plan */

const MOST_FEATURES = 1000;

/** The form's own fields, and the settings for fresh targets, which owe nothing to the scene. */
const BLANK = {
  ...Object.fromEntries(
    Object.entries(boot.defaults).map(([name, value]) => [
      name,
      typeof value === "boolean" ? value : String(value ?? ""),
    ]),
  ),
  fresh: false,
  runs: "2000",
  count: "10",
  features: "2",
};

const [form, changeForm] = observable({ typed: /** @type {Record<string, string | boolean>} */ (BLANK) });

export const typed = () => form.typed;

/** @param {Record<string, string | boolean>} fields */
export const type = (fields) => changeForm({ typed: { ...form.typed, ...fields } });

/** The fresh targets' settings, as far as they decide which of the others have a meaning. @returns {Settings} */
export function freshChoices() {
  const [algorithm, order, update, x0] = ["algorithm", "order", "update", "x0"].map((name) => String(form.typed[name]));
  return { ...boot.defaults, algorithm, order, update, x0: numberOrNaN(x0) };
}

/** Type into the form. A choice that then has no meaning gives way. @param {Record<string, string | boolean>} fields @returns {string[]} The sentences that say so. */
export function enter(fields) {
  type(fields);
  const { settings, remarks } = reconciled(freshChoices());
  type({ algorithm: settings.algorithm, update: settings.update });
  return remarks;
}

/** @param {string} name @param {number} least @param {number} most */
function whole(name, least, most) {
  try {
    const value = parseWhole(String(form.typed[name]));
    if (value >= least && value <= most) return value;
  } catch {
    // The message below names the field too.
  }
  throw new Error(t("experiment.bad_whole", { field: t(`experiment.${name}`), least, most }));
}

/** @param {string} name @param {string} kind Its type, as the server declares it. */
function setting(name, kind) {
  const text = form.typed[name];
  if (typeof text === "boolean" || kind === "string") return text;
  if (text.trim() === "") return boot.defaults[/** @type {keyof Settings} */ (name)];
  return parseAs(kind, text);
}

/** Throws a message for the user if a field is wrong. @param {string[][]} kinds Each setting's name and type. @returns {Plan} */
export function readPlan(kinds) {
  const wanted = whole("runs", 1, boot.limits.runs);
  const seed = whole("seed", 0, 1e15);
  if (!form.typed.fresh) {
    if (state.scene.y.length === 0) throw new Error(t("experiment.no_points"));
    return { wanted, fresh: null, settings: { ...uncarried(state.scene).settings, seed } };
  }
  const fresh = { count: whole("count", 1, boot.limits.samples), features: whole("features", 1, MOST_FEATURES) };
  const offered = kinds.filter(([name]) => hasMeaning(/** @type {keyof Settings} */ (name), freshChoices()));
  const chosen = Object.fromEntries(offered.map(([name, kind]) => [name, setting(name, kind)]));
  return { wanted, fresh, settings: withWholeStart({ ...boot.defaults, ...chosen, seed }, fresh.features) };
}
