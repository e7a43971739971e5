/** The status card: how the run ends, and one short next thing to say. */
/** @import {Run} from "../model/types.js" */
import { goOn, raisedLimit } from "../model/edits.js";
import { atEnd, goTo, nextImprovement, restart } from "../model/playback.js";
import { features, isPocket, isWrong, isZero, score } from "../model/scene.js";
import { currentRun, state, view, waiting } from "../model/store.js";
import { retry } from "../model/sync.js";
import { button, byId, fill, make } from "../ui/dom.js";
import { rich, t } from "../ui/words.js";

/** @typedef {{tone: string, title: string, words: (Node | string | false)[], offers: [string, () => unknown][]}} Card */

/** @param {Run} run @returns {Card} */
function ending(run) {
  const { scene, updates, stop, answer, answer_mistakes, tolerance } = run;
  const onTheLine = stop === "converged" && scene.y.some((_, n) => score(answer, features(scene, n), tolerance) === 0);
  const kind = stop === "converged" ? (updates === 0 ? "at_once" : stop) : isPocket(run) ? `${stop}_pocket` : stop;
  return {
    tone: stop === "converged" ? "good" : "unsure",
    title: t(`status.title.${stop}`, { n: updates }),
    words: [rich(`status.${kind}`, { n: updates, wrong: answer_mistakes }), onTheLine && rich("status.on_the_line")],
    offers: raisedLimit() ? [[t("offer.go_on"), goOn]] : [],
  };
}

/** @param {Run} run */
function hint(run) {
  const { scene, updates, stop, states, tolerance } = run;
  const added = state.lastEdit?.added ?? null;
  if (new Set(scene.y).size === 1) return scene.y[0] > 0 ? "only_plus" : "only_minus";
  if (added !== null && scene.carried && !isWrong(scene, added, states[0].w, tolerance)) return "already_right";
  if (state.step === 0 && !state.playing && updates > 0) return "press_play";
  if (stop === "converged" && updates <= 2 && !scene.carried && atEnd()) return "too_easy";
  return stop === "converged" && atEnd() ? "try_more" : null;
}

/** @returns {Card} */
function card() {
  const run = currentRun();
  if (!run)
    return {
      tone: "bad",
      title: t("status.title.failed"),
      words: [state.failure ?? "", t("status.kept")],
      offers: [[t("offer.retry"), retry]],
    };
  if (run.scene.y.length === 0)
    return { tone: "", title: t("status.title.empty"), words: [rich("status.empty")], offers: [] };
  const result = ending(run);
  if (isPocket(run) && nextImprovement())
    result.offers.push([t("offer.improvement"), () => goTo(nextImprovement() ?? state.step)]);
  if (run.scene.carried)
    result.offers.push([t(isZero(run.scene.settings.start ?? []) ? "offer.restart" : "offer.restart_given"), restart]);
  return result;
}

function draw() {
  if (waiting()) return;
  const { tone, title, words, offers } = card();
  const run = currentRun();
  const next = run && hint(run);
  byId("status").dataset.tone = tone;
  fill(byId("status-words"), make("h2", {}, title), make("p", {}, ...words.flatMap((sentence) => [sentence, " "])));
  fill(byId("status-hint"), next && rich(`hint.${next}`));
  fill(byId("status-offers"), ...offers.map(([label, action]) => button(label, action)));
}

export function startStatus() {
  const lastImprovement = () => currentRun()?.states.at(-1)?.pocket_t ?? 0;
  view(
    () => [
      currentRun(),
      state.failure,
      state.verdict,
      state.playing,
      state.step === 0,
      atEnd(),
      state.step < lastImprovement(),
    ],
    draw,
  );
}
