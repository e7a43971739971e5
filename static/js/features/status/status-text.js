/** What the status card says: the verdict, how the run ends once that has been seen, and one short next thing to do. */
/** @import {Run, Verdict} from "../../app/types.js" */
/** @import {Child} from "../../ui/dom.js" */
import { finalAnswer, isPocket } from "../../app/answers.js";
import { keyForLearner, learnerOf, weightNames } from "../../app/learner.js";
import { furthestStepSeen, hasSeenEnd } from "../../app/playback.js";
import { isCurved, isPlanar, isProjected } from "../../app/scene.js";
import { currentMode, openTab } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { isSlow } from "../../app/sync.js";
import { rich, t } from "../../ui/catalogue.js";
import { styleOf } from "../../ui/classes.js";
import { make } from "../../ui/dom.js";
import { canStandardize } from "../files/data-files.js";

/** @typedef {{tone: string, title: string, words: Child[]}} Card */

/** Why there is no run on screen. */
export const noRun = () =>
  state.failure
    ? { tone: "bad", title: t("status.title.failed"), words: [state.failure, t("status.kept")] }
    : { tone: "unsure", title: t("status.title.waiting"), words: [t("status.kept")] };

/** Why the run stopped, and the answer where that is not the last model. @param {Run} run */
function outcome(run) {
  const { scene, stop, answer_mistakes: n } = run;
  const [learner, answer] = [learnerOf(scene), finalAnswer(run)];
  const ending = learner.ending(run);
  if (!answer) return ending;
  const values = { n, names: weightNames(scene), weights: learner.weightsText(scene, answer) };
  if (isPocket(run)) return [...ending, rich(keyForLearner(scene, "status.pocket"), values)];
  const quality = n === 0 ? "right" : stop === "converged" ? "lags" : "wrong";
  return [...ending, ...["is", quality].map((key) => rich(keyForLearner(scene, `status.average.${key}`), values))];
}

/** Whether the points can be separated. @param {Run} run @param {Verdict | null} verdict @returns {Card} */
function judgement({ scene, stop }, verdict) {
  /** @param {string} tone @param {string} title @param {Card["words"]} words */
  const card = (tone, title, ...words) => ({ tone, title: t(keyForLearner(scene, `status.title.${title}`)), words });
  if (!verdict) return card("", "checking", isSlow() && t("status.slow"));
  if (verdict.separable === null) return card("unsure", "unknown", verdict.failure ?? rich("status.undecided"));
  if (verdict.separable) return card("good", isCurved(scene) ? "curved" : isProjected(scene) ? "flat" : "separable");
  if (stop === "converged") return card("unsure", "no_margin", rich(keyForLearner(scene, "status.no_margin")));
  if (verdict.remedy === "bias") return card("unsure", "needs_bias", rich(keyForLearner(scene, "status.needs_bias")));
  return card("bad", "inseparable", learnerOf(scene).whyInseparable?.(verdict));
}

/** @param {Run} run @param {Verdict | null} verdict @returns {Card} */
export function statusOf(run, verdict) {
  if (run.scene.y.length === 0)
    return { tone: "", title: t("status.title.empty"), words: [rich(keyForLearner(run.scene, "status.empty"))] };
  const { tone, title, words } = learnerOf(run.scene).judgement?.(run) ?? judgement(run, verdict);
  const remedy = learnerOf(run.scene).remedy?.(run);
  const hasConverged = hasSeenEnd() && run.stop === "converged";
  // The verdict is about a free bias.
  const isInDoubt = tone === "good" && !run.scene.settings.learn_bias && !hasConverged;
  const fallsShort = tone === "good" && hasSeenEnd() && (!hasConverged || run.answer_mistakes > 0);
  return {
    tone: isInDoubt || fallsShort || (tone === "good" && remedy) ? "unsure" : tone,
    title,
    words: [...words, isInDoubt && rich("status.fixed_bias"), remedy?.sentence, ...(hasSeenEnd() ? outcome(run) : [])],
  };
}

/** @param {Verdict | null} verdict */
export const editBrokeSeparability = (verdict) => verdict?.separable === false && state.lastEdit?.wasSeparable === true;

/** The key of the hint that says what the goal is and how to begin. It shows until the run is first played. @param {Run} run */
export function goalHint({ scene, updates }) {
  const isUnplayed = state.step === 0 && !state.playing && furthestStepSeen() === 0 && updates > 0 && !scene.carried;
  return isUnplayed && currentMode() === "watch" && new Set(scene.y).size >= 2
    ? (scene.settings.classes ? "goal_classes" : "goal") +
        (isPlanar(scene) && !learnerOf(scene).judgement ? "" : "_boundary")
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
  const isRight = added !== null && isUnmoved && scene.x[added] && !learnerOf(scene).isWrong(scene, states[0], added);
  return [
    editBrokeSeparability(verdict)
      ? verdict?.remedy !== "bias" && "spoilt"
      : isRight && scene.settings.margin === 0 && "already_right",
    rewound && state.step === 0 && "rewound",
    fromPocket && "from_pocket",
  ].filter((key) => typeof key === "string");
}

/** @param {Run} run */
function suggestion(run) {
  if (openTab() === "proof" || currentMode() !== "watch") return null; // they need the room
  if (run.uneven_scales && canStandardize()) return "uneven_scales";
  return goalHint(run) ?? learnerOf(run.scene).hint?.(run);
}

/** The keys of the sentences under the verdict. @param {Run} run @param {Verdict | null} verdict */
export function hints(run, verdict) {
  const { y } = run.scene;
  if (new Set(y).size === 1) return [run.scene.settings.classes ? "one_class" : `only_${styleOf(y[0]).colour}`];
  const [said, next] = [consequences(run, verdict), suggestion(run)];
  return said.length > 0 || !next ? said : [next];
}
