/** The status card, and the buttons that it offers. */
/** @import {Run, Verdict} from "../model/types.js" */
/** @import {Card} from "./status-text.js" */
import { isZero } from "../math/vectors.js";
import { canStandardize, standardize } from "../model/data-files.js";
import { curvingTransform, pocketAlgorithm } from "../model/declarations.js";
import { changeSettings, goOn, raisedLimit, undo } from "../model/edits.js";
import { atEnd, goTo, nextImprovement, restart } from "../model/playback.js";
import { dimension, isPocket } from "../model/scene.js";
import { currentVerdict, latestRun, openTab } from "../model/selectors.js";
import { state, view } from "../model/store.js";
import { retry } from "../model/sync.js";
import { prose, rich, t } from "../ui/catalogue.js";
import { button, byId, fill, make } from "../ui/dom.js";
import { attempt } from "../ui/notice.js";
import { editSpoiltIt, hint, statusOf } from "./status-text.js";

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
      (() => changeSettings({ transform: curvingTransform(dimension(run.scene)), x0: settings.x0 || 1, start: null })),
    standardize: run.uneven_scales && canStandardize() && (() => attempt(standardize)),
    undo: editSpoiltIt(verdict) && undo,
    pocket: isStuck && !needsBias && !isPocket(run) && (() => changeSettings({ algorithm: pocketAlgorithm() })),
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
  else if (run && verdict === state.verdict) show(statusOf(run, verdict), hint(run, verdict), offers(run, verdict));
}

export function startStatusCard() {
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
