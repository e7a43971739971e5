/** Adaline's sentences on the status card. */
/** @import {Run} from "../../app/types.js" */
import { currentVerdict } from "../../app/selectors.js";
import { about, exact } from "../../math/numerals.js";
import { rich, t } from "../../ui/catalogue.js";
import { passesAskedFor } from "./errors.js";

const SETTLED = 0.005; // the share of the squared error by which a pass may still change it

/** How the last pass changed the squared error. @param {number[]} errors */
function trendOf(errors) {
  const [before, last] = errors.slice(-2);
  if (last === undefined) return "one_pass";
  if (Math.abs(last - before) <= SETTLED * before || last < 1e-12) return "settled";
  return last < before ? "falling" : "rising";
}

/** @param {Run} run */
export function ending({ scene, stop, updates, answer_mistakes: wrong, squared_error: errors = [], smaller_rate }) {
  if (stop === "diverged") return [rich("adaline.diverged", { n: updates })];
  const stopped = rich(`status.${stop}`, { n: updates, wrong, passes: passesAskedFor(scene.settings) });
  if (errors.length === 0 || smaller_rate) return [stopped];
  const [trend, separable] = [trendOf(errors), currentVerdict()?.separable];
  return [
    stopped,
    rich(`adaline.trend.${trend}`, { error: about(errors[errors.length - 1]) }),
    trend === "settled" && separable === false && rich("adaline.unlike_pla"),
    separable && wrong > 0 && rich("adaline.not_fewest"),
  ];
}

/** @param {Run} run */
export function remedy({ scene, smaller_rate: rate }) {
  if (!rate) return null;
  const sentence = rich("adaline.too_fast", { rate: exact(scene.settings.rate) });
  return { sentence, label: t("adaline.try_rate", { rate: exact(rate) }), settings: { rate } };
}
