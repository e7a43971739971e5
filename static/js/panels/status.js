/** The status card: the verdict, how the run ends, and one short next thing to say. */
/** @import {Run, Verdict} from "../model/types.js" */
import { changeSettings, goOn, raisedLimit, undo } from "../model/edits.js";
import { atEnd, goTo, nextImprovement, restart } from "../model/playback.js";
import { mostUpdates } from "../model/proof.js";
import { allFeatures, dimension, isCurved, isPlanar, isPocket, isWrong, isZero, score } from "../model/scene.js";
import { currentVerdict, latestRun, openTab, state, view } from "../model/store.js";
import { retry } from "../model/sync.js";
import { canStandardize, standardize } from "../model/tables.js";
import { blamed } from "../plot/overlay.js";
import { button, byId, fill, make } from "../ui/dom.js";
import { about } from "../ui/numbers.js";
import { mark, prose, rich, t } from "../ui/words.js";

/** @typedef {{tone: string, title: string, words: (Node | string | false)[]}} Card */

/** What the run alone can say. At the limit that is never "converged" or "not separable". @param {Run} run @returns {Card} */
function ending(run) {
  const { scene, updates, stop, answer, answer_mistakes, tolerance } = run;
  const onTheLine = stop === "converged" && allFeatures(scene).some((x) => score(answer, x, tolerance) === 0);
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
function card(run, verdict) {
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
const editSpoiltIt = (verdict) => verdict?.separable === false && state.lastEdit?.wasSeparable === true;

/** @param {Run} run @param {Verdict | null} verdict */
function hint({ scene, updates, stop, states, tolerance, uneven_scales }, verdict) {
  const added = state.lastEdit?.added ?? null;
  if (new Set(scene.y).size === 1) return scene.y[0] > 0 ? "only_plus" : "only_minus";
  if (editSpoiltIt(verdict)) return verdict?.remedy === "bias" ? null : "spoilt";
  if (added !== null && scene.carried && scene.x[added] && !isWrong(scene, added, states[0].w, tolerance))
    return "already_right";
  if (openTab() === "proof") return null; // it needs the room
  if (uneven_scales && canStandardize()) return "uneven_scales";
  const canClick = dimension(scene) === 2;
  if (state.step === 0 && !state.playing && updates > 0) return canClick ? "press_play" : "only_play";
  if (!canClick || stop !== "converged" || updates + scene.y.length === 0 || !atEnd()) return null;
  return updates <= 2 && !scene.carried ? "too_easy" : "try_more";
}

/** The buttons, by the key of their label. @param {Run} run @param {Verdict | null} verdict @returns {Record<string, false | (() => unknown)>} */
function offers(run, verdict) {
  const { carried, settings } = run.scene;
  const isStuck = verdict?.separable === false && run.stop !== "converged";
  const needsBias = isStuck && verdict.remedy === "bias";
  return {
    bias: needsBias && (() => changeSettings({ x0: 1 })),
    curve:
      isStuck &&
      verdict.remedy === "curve" &&
      (() => changeSettings({ transform: "quadratic", x0: settings.x0 || 1, start: null })),
    standardize: run.uneven_scales && canStandardize() && standardize,
    undo: editSpoiltIt(verdict) && undo,
    pocket: isStuck && !needsBias && !isPocket(run) && (() => changeSettings({ algorithm: "pocket" })),
    improvement: nextImprovement() !== undefined && (() => goTo(nextImprovement() ?? state.step)),
    go_on: raisedLimit() !== null && (!isStuck || atEnd()) && goOn,
    [isZero(settings.start ?? []) ? "restart" : "restart_given"]: carried !== null && restart,
  };
}

/** @param {Card} card @param {string | null} next @param {ReturnType<typeof offers>} actions */
function show({ tone, title, words }, next, actions) {
  byId("status").dataset.tone = tone;
  fill(byId("status-words"), make("h2", {}, title), make("p", {}, ...prose(words)));
  fill(byId("status-hint"), next && rich(`hint.${next}`));
  fill(
    byId("status-offers"),
    ...Object.entries(actions).map(([key, action]) => action && button(t(`offer.${key}`), action)),
  );
}

function draw() {
  const [run, verdict] = [latestRun(), currentVerdict()];
  if (state.failure)
    show({ tone: "bad", title: t("status.title.failed"), words: [state.failure, t("status.kept")] }, null, { retry });
  // Until the new verdict arrives, or is given up on, the card stays as it is rather than flicker.
  else if (run && verdict === state.verdict) show(card(run, verdict), hint(run, verdict), offers(run, verdict));
}

export function startStatus() {
  const canImprove = () => state.step < (state.run?.states.at(-1)?.pocket_t ?? 0);
  view(
    () => [
      latestRun(),
      state.failure,
      state.verdict,
      openTab(),
      state.playing,
      state.step === 0,
      atEnd(),
      canImprove(),
    ],
    draw,
  );
}
