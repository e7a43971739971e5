/** What the status card says: the verdict, how the run ends once that has been seen, and one short next thing to do. */
/** @import {Run, Verdict} from "../../app/types.js" */

import { isAverage } from "../../app/declarations.js";
import { isWrong, rowsInBand, scoreOf } from "../../app/mistakes.js";
import { currentMode } from "../../app/mode.js";
import { atEnd } from "../../app/playback.js";
import { furthest, hasSeenEnd } from "../../app/progress.js";
import { dimension, isCurved, isPlanar, isPocket, isProjected } from "../../app/scene.js";
import { blamed, openTab } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { isSlow } from "../../app/sync.js";
import { passesOf } from "../../app/visits.js";
import { isCutShort, weightNames } from "../../app/weight-names.js";
import { exact, tuple } from "../../math/numerals.js";
import { mark, rich, t } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";
import { canStandardize } from "../files/data-files.js";
import { isVariant } from "../player/step-rule.js";

/** @typedef {{tone: string, title: string, words: (Node | string | false)[]}} Card */

/** Why there is no run on screen. */
export const noRun = () =>
  state.failure
    ? { tone: "bad", title: t("status.title.failed"), words: [state.failure, t("status.kept")] }
    : { tone: "unsure", title: t("status.title.waiting"), words: [t("status.kept")] };

/** Why the run stops. At the limit that is never "converged" or "not separable". @param {Run} run */
function stopping(run) {
  const { scene, updates, stop, states } = run;
  const { margin, epochs } = scene.settings;
  const whose = isAverage(scene.settings) ? "_working" : isPocket(run) && stop !== "converged" ? "_pocket" : "";
  const converged = updates === 0 ? "at_once" : `converged${margin > 0 ? "_margin" : whose}`;
  const wrong = isPocket(run) ? run.answer_mistakes : states[updates].mistakes;
  const inside = isPocket(run) || stop === "converged" ? 0 : rowsInBand(scene, states[updates]).length;
  const values = { n: updates, wrong, passes: epochs ?? 0, margin: exact(margin) };
  return [
    rich(`status.${stop === "converged" ? converged : stop + whose}`, values),
    inside > 0 && rich("step.count.inside", { ...values, n: inside }),
  ];
}

/** The answer, where it is not the last w. @param {Run} run */
function answering(run) {
  const { scene, stop, answer, answer_mistakes: n } = run;
  const values = { n, names: weightNames(scene), weights: tuple(answer, scene.settings.x0) };
  if (!isAverage(scene.settings)) return [isPocket(run) && rich("status.pocket", values)];
  const kind = n === 0 ? "right" : stop === "converged" ? "lags" : "wrong";
  return [rich("status.average.is", values), rich(`status.average.${kind}`, values)];
}

/** @param {Run} run @returns {Card["words"]} */
function ending(run) {
  const { scene, updates, stop, states } = run;
  const onTheLine = stop === "converged" && scene.y.some((_, n) => scoreOf(scene, states[updates], n) === 0);
  // The plain rule needs no word of passes, until History shows them.
  const passes = updates > 0 && (isVariant(scene.settings) || openTab() === "history") && passesOf(run);
  return [
    ...stopping(run),
    passes ? rich("status.passes", { n: passes.withoutClean, all: passes.withClean }) : false,
    onTheLine && rich("status.on_the_line"),
    ...answering(run),
  ];
}

/** Why these few rows cannot be separated. @param {Verdict} verdict */
function reason(verdict) {
  const { scene } = verdict;
  const rows = blamed(verdict);
  const plus = rows.filter((n) => scene.y[n] > 0).length;
  const lone = plus === 1 ? 1 : -1;
  const shape = rows.length === 2 ? "same_spot" : rows.length === 3 ? "between" : plus === 2 ? "crossing" : "triangle";
  const kind = rows.length === 0 ? "origin" : isPlanar(scene) ? shape : "mixed";
  return rich(`status.why.${kind}`, { n: rows.length, label: mark(lone), other: mark(-lone) });
}

/** Whether the points can be separated. @param {Run} run @param {Verdict | null} verdict @returns {Card} */
function judgement({ scene, stop }, verdict) {
  /** @param {string} tone @param {string} title @param {Card["words"]} words */
  const card = (tone, title, ...words) => ({ tone, title: t(`status.title.${title}`), words });
  if (!verdict) return card("", "checking", isSlow() && t("status.slow"));
  if (verdict.separable === null) return card("unsure", "unknown", verdict.failure ?? rich("status.undecided"));
  if (verdict.separable) return card("good", isCurved(scene) ? "curved" : isProjected(scene) ? "flat" : "separable");
  if (stop === "converged") return card("unsure", "no_margin", rich("status.no_margin"));
  if (verdict.remedy === "bias") return card("unsure", "needs_bias", rich("status.needs_bias"));
  return card("bad", "inseparable", reason(verdict));
}

/** @param {Run} run @param {Verdict | null} verdict @returns {Card} */
export function statusOf(run, verdict) {
  if (run.scene.y.length === 0) return { tone: "", title: t("status.title.empty"), words: [rich("status.empty")] };
  const { tone, title, words } = judgement(run, verdict);
  const hasConverged = hasSeenEnd() && run.stop === "converged";
  // The verdict is about a free bias.
  const isInDoubt = tone === "good" && !run.scene.settings.learn_bias && !hasConverged;
  const fallsShort = tone === "good" && hasSeenEnd() && (!hasConverged || run.answer_mistakes > 0);
  return {
    tone: isInDoubt || fallsShort ? "unsure" : tone,
    title,
    words: [...words, isInDoubt && rich("status.fixed_bias"), ...(hasSeenEnd() ? ending(run) : [])],
  };
}

/** @param {Verdict | null} verdict */
export const editSpoiltIt = (verdict) => verdict?.separable === false && state.lastEdit?.wasSeparable === true;

/** What it is all for, and how to begin: said until the run has been started. @param {Run} run */
export function goal({ scene, updates }) {
  const isUnplayed = state.step === 0 && !state.playing && furthest() === 0 && updates > 0 && !scene.carried;
  return isUnplayed && currentMode() === "watch" && new Set(scene.y).size === 2
    ? isPlanar(scene)
      ? "goal"
      : "goal_boundary"
    : null;
}

/** It is shown for as long as the goal is. */
export const invitation = () =>
  make("p", { className: "invitation" }, t("hint.new"), " ", make("a", { href: "#learn" }, t("hint.lesson")));

/** What the last edit did that the plot does not show. @param {Run} run @param {Verdict | null} verdict */
function consequences({ scene, states, updates }, verdict) {
  const { added = null, rewound = false, fromPocket = false } = state.lastEdit ?? {};
  // It is said of the weights at the edit, and the first update may put the point wrong.
  const isUnmoved = scene.carried && (updates === 0 || (state.step === 0 && !state.playing));
  const isRight = added !== null && isUnmoved && scene.x[added] && !isWrong(scene, states[0], added);
  return [
    editSpoiltIt(verdict)
      ? verdict?.remedy !== "bias" && "spoilt"
      : isRight && scene.settings.margin === 0 && "already_right",
    rewound && state.step === 0 && "rewound",
    fromPocket && "from_pocket",
  ].filter((key) => typeof key === "string");
}

/** @param {Run} run */
function suggestion(run) {
  const { scene, updates, stop, uneven_scales } = run;
  if (openTab() === "proof" || currentMode() !== "watch") return null; // they need the room
  if (uneven_scales && canStandardize()) return "uneven_scales";
  if (isCutShort(scene)) return goal(run) ?? "all_weights";
  if (dimension(scene) !== 2 || stop !== "converged" || updates + scene.y.length === 0 || !atEnd()) return goal(run);
  if (isVariant(scene.settings)) return null; // its ending needs the room
  return updates <= 2 && !scene.carried ? "too_easy" : "try_more";
}

/** The keys of the sentences under the verdict. @param {Run} run @param {Verdict | null} verdict */
export function hints(run, verdict) {
  const { y } = run.scene;
  if (new Set(y).size === 1) return [y[0] > 0 ? "only_plus" : "only_minus"];
  const [said, next] = [consequences(run, verdict), suggestion(run)];
  return said.length > 0 || !next ? said : [next];
}
