/** The perceptron's sentences on the status card. */
/** @import {Run, Verdict} from "../../app/types.js" */
/** @import {Child} from "../../ui/dom.js" */
import { isPocket } from "../../app/answers.js";
import { isAverage } from "../../app/declarations.js";
import { isCutShort } from "../../app/learner.js";
import { atEnd } from "../../app/playback.js";
import { dimension, isPlanar } from "../../app/scene.js";
import { blamedRows, openTab } from "../../app/selectors.js";
import { passesOf } from "../../app/visits.js";
import { exact } from "../../math/numerals.js";
import { mark, rich } from "../../ui/catalogue.js";
import { rowsInBand, scoreOf } from "./scores.js";
import { isVariant } from "./settings.js";

/** Why the run stops. A run that was cut at its limit is never said to have converged. @param {Run} run */
function stopSentences(run) {
  const { scene, updates, stop, states } = run;
  const { margin, epochs } = scene.settings;
  const suffix = isAverage(scene.settings) ? "_working" : isPocket(run) && stop !== "converged" ? "_pocket" : "";
  // A function for the rate may leave a right row inside the margin.
  const isPastMargin = margin > 0 && rowsInBand(scene, states[updates]).length === 0;
  const converged = updates === 0 ? "at_once" : `converged${isPastMargin ? "_margin" : suffix}`;
  const wrong = isPocket(run) ? run.answer_mistakes : states[updates].mistakes;
  const inside = isPocket(run) || stop === "converged" ? 0 : rowsInBand(scene, states[updates]).length;
  const values = { n: updates, wrong, passes: epochs ?? 0, margin: exact(margin) };
  return [
    rich(`status.${stop === "converged" ? converged : stop + suffix}`, values),
    inside > 0 && rich("step.count.inside", { ...values, n: inside }),
  ];
}

/** @param {Run} run @returns {Child[]} */
export function ending(run) {
  const { scene, updates, stop, states } = run;
  const onTheLine = stop === "converged" && scene.y.some((_, n) => scoreOf(scene, states[updates], n) === 0);
  // The plain rule needs no word of passes, until History shows them.
  const passes = updates > 0 && (isVariant(scene.settings) || openTab() === "history") && passesOf(run);
  return [
    ...stopSentences(run),
    passes ? rich("status.passes", { n: passes.withoutClean, all: passes.withClean }) : false,
    onTheLine && rich("status.on_the_line"),
  ];
}

/** Why these few rows cannot be separated. @param {Verdict} verdict */
export function whyInseparable(verdict) {
  const { scene } = verdict;
  const rows = blamedRows(verdict);
  const plus = rows.filter((n) => scene.y[n] > 0).length;
  const lone = plus === 1 ? 1 : -1;
  const shape = rows.length === 2 ? "same_spot" : rows.length === 3 ? "between" : plus === 2 ? "crossing" : "triangle";
  const kind = rows.length === 0 ? "origin" : isPlanar(scene) ? shape : "mixed";
  return rich(`status.why.${kind}`, { n: rows.length, label: mark(lone), other: mark(-lone) });
}

/** @param {Run} run */
export function nextHint({ scene, updates, stop }) {
  if (isCutShort(scene)) return "all_weights";
  if (dimension(scene) !== 2 || stop !== "converged" || updates + scene.y.length === 0 || !atEnd()) return null;
  if (isVariant(scene.settings)) return null; // the sentences about its ending fill the card
  return updates <= 2 && !scene.carried ? "too_easy" : "try_more";
}
