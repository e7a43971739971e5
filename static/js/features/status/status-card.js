/** The status card, and the buttons that it offers. */
/** @import {Run, Verdict} from "../../app/types.js" */
/** @import {Remedy} from "../../learners/contract.js" */
/** @import {Card} from "./status-text.js" */
import { isPocket } from "../../app/answers.js";
import { pocketAlgorithm } from "../../app/declarations.js";
import { keyForLearner, learnerOf } from "../../app/learner.js";
import { atEnd, goTo, hasSeenEnd, nextImprovement, restart } from "../../app/playback.js";
import { renderLegibly } from "../../app/rendering.js";
import { currentVerdict, latestRun } from "../../app/selectors.js";
import { hasMeaning } from "../../app/setting-conflicts.js";
import { changeSettings } from "../../app/setting-edits.js";
import { state } from "../../app/store.js";
import { isSlow, retry } from "../../app/sync.js";
import { undo } from "../../app/undo.js";
import { LEAST_SQUARES } from "../../math/typed-numbers.js";
import { isZero } from "../../math/vectors.js";
import { prose, rich, t } from "../../ui/catalogue.js";
import { button, byId, fill, make } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { canStandardize, standardize } from "../files/data-files.js";
import { openMatch } from "../review/start.js";
import { addBias, letItCurve, mayTryKernel, raisedLimit, raiseLimitAndPlay, tryKernel } from "./remedies.js";
import { editBrokeSeparability, hints, noRun, statusOf } from "./status-text.js";

/** The buttons, by the key of their label. @param {Run} run @param {Verdict | null} verdict @returns {Record<string, false | (() => unknown)>} */
function offers(run, verdict) {
  const { carried, settings } = run.scene;
  const isStuck = verdict?.separable === false && run.stop !== "converged";
  const needsBias = isStuck && verdict.remedy === "bias";
  const mayTryPocket = isStuck && !needsBias && !isPocket(run) && hasMeaning("algorithm", settings);
  return {
    retry: verdict?.failure !== undefined && run.scene.y.length > 0 && retry,
    bias: needsBias && addBias,
    curve: isStuck && verdict.remedy === "curve" && letItCurve,
    kernel: isStuck && !needsBias && mayTryKernel(verdict) && tryKernel,
    standardize: run.uneven_scales && canStandardize() && (() => attempt(standardize)),
    undo: editBrokeSeparability(verdict) && undo,
    pocket: mayTryPocket && (() => changeSettings({ algorithm: pocketAlgorithm() })),
    improvement: nextImprovement() !== undefined && (() => goTo(nextImprovement() ?? state.step)),
    go_on: raisedLimit() !== null && (isStuck ? atEnd() : hasSeenEnd()) && raiseLimitAndPlay,
    [settings.start !== LEAST_SQUARES && isZero(settings.start ?? []) ? "restart" : "restart_given"]:
      carried !== null && restart,
    match:
      learnerOf(run.scene).offers.includes("match") &&
      atEnd() &&
      run.updates > 0 &&
      !carried &&
      state.presenting === null &&
      openMatch,
  };
}

/** @param {Card} card @param {string[]} next @param {ReturnType<typeof offers>} actions @param {Remedy | null} [remedy] The learner's own. */
function show({ tone, title, words }, next, actions, remedy) {
  byId("status").dataset.tone = tone;
  fill(byId("status-words"), make("h2", {}, title), make("p", {}, ...prose(words)));
  fill(byId("status-hint"), ...prose(next.map((key) => rich(keyForLearner(state.scene, `hint.${key}`)))));
  byId("status-hint").classList.toggle(
    "goal",
    next.some((key) => key.startsWith("goal")),
  );
  fill(
    byId("status-offers"),
    remedy && button(remedy.label, () => changeSettings(remedy.settings)),
    ...Object.entries(actions).map(([key, action]) => action && button(t(`offer.${key}`), action, { name: key })),
  );
}

function draw() {
  const [run, verdict] = [latestRun(), currentVerdict()];
  // For a moment, until the new run and verdict arrive, the card stays as it is rather than flicker.
  if (state.failure || (!run && isSlow())) show(noRun(), [], { retry: state.failure !== null && retry });
  else if (run && learnerOf(run.scene).judgement) show(statusOf(run, null), hints(run, null), offers(run, null));
  else if (run && (verdict === state.verdict || isSlow()))
    show(statusOf(run, verdict), hints(run, verdict), offers(run, verdict), learnerOf(run.scene).remedy?.(run));
}

export function startStatusCard() {
  renderLegibly(draw);
}
