/** What the status card says: the verdict, how the run ends, and one short next thing to do. */
/** @import {Run, Verdict} from "../model/types.js" */
import { about } from "../math/numerals.js";
import { mostUpdates } from "../math/proof.js";
import { isZero } from "../math/vectors.js";
import { canStandardize } from "../model/data-files.js";
import { isWrong, scoreOf } from "../model/mistakes.js";
import { atEnd } from "../model/playback.js";
import { dimension, isCurved, isPlanar, isPocket } from "../model/scene.js";
import { blamed, openTab } from "../model/selectors.js";
import { state } from "../model/store.js";
import { mark, rich, t } from "../ui/catalogue.js";

/** @typedef {{tone: string, title: string, words: (Node | string | false)[]}} Card */

/** What the run alone can say. At the limit that is never "converged" or "not separable". @param {Run} run @returns {Card} */
function ending(run) {
  const { scene, updates, stop, states, answer_mistakes } = run;
  const onTheLine = stop === "converged" && scene.y.some((_, n) => scoreOf(scene, states[updates], n) === 0);
  const kind = stop === "converged" ? (updates === 0 ? "at_once" : stop) : isPocket(run) ? `${stop}_pocket` : stop;
  return {
    tone: stop === "converged" ? "good" : "unsure",
    title: t(`status.title.${stop}`, { n: updates }),
    words: [rich(`status.${kind}`, { n: updates, wrong: answer_mistakes }), onTheLine && rich("status.on_the_line")],
  };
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

/** @param {Run} run @param {Verdict | null} verdict @returns {Card} */
export function statusOf(run, verdict) {
  if (run.scene.y.length === 0) return { tone: "", title: t("status.title.empty"), words: [rich("status.empty")] };
  const ended = ending(run);
  if (!verdict) return ended;
  if (verdict.separable === null)
    return {
      ...ended,
      words: [
        ...ended.words,
        verdict.failure ? t("status.no_verdict", { reason: verdict.failure }) : rich("status.undecided"),
      ],
    };
  if (verdict.separable) {
    const [start, title] = [run.states[0].w, t(isCurved(run.scene) ? "status.title.curved" : "status.title.separable")];
    const most = mostUpdates(verdict, start, run.scene.settings.rate);
    const bound = rich(most === null ? "status.no_bound" : isZero(start) ? "status.bound" : "status.bound_start", {
      bound: about(most ?? 0),
    });
    return { ...ended, title, words: [...ended.words, bound] };
  }
  if (run.stop === "converged") return { ...ended, words: [...ended.words, rich("status.no_margin")] };
  if (verdict.remedy === "bias")
    return { tone: "unsure", title: t("status.title.needs_bias"), words: [rich("status.needs_bias")] };
  return { tone: "bad", title: t("status.title.inseparable"), words: [reason(verdict), ...ended.words] };
}

/** @param {Verdict | null} verdict */
export const editSpoiltIt = (verdict) => verdict?.separable === false && state.lastEdit?.wasSeparable === true;

/** @param {Run} run @param {Verdict | null} verdict */
export function hint({ scene, updates, stop, states, uneven_scales }, verdict) {
  const added = state.lastEdit?.added ?? null;
  if (new Set(scene.y).size === 1) return scene.y[0] > 0 ? "only_plus" : "only_minus";
  if (editSpoiltIt(verdict)) return verdict?.remedy === "bias" ? null : "spoilt";
  if (added !== null && scene.carried && scene.x[added] && !isWrong(scene, states[0], added)) return "already_right";
  if (openTab() === "proof") return null; // it needs the room
  if (uneven_scales && canStandardize()) return "uneven_scales";
  const canClick = dimension(scene) === 2;
  if (state.step === 0 && !state.playing && updates > 0) return canClick ? "press_play" : "only_play";
  if (!canClick || stop !== "converged" || updates + scene.y.length === 0 || !atEnd()) return null;
  return updates <= 2 && !scene.carried ? "too_easy" : "try_more";
}
