/** The step on screen in words: the learner's sentences, and what the update means for the pocket or the average. */
/** @import {Run} from "../../app/types.js" */
/** @import {Part} from "../../learners/contract.js" */
import { answerSoFar, finalAnswer, improved, isPocket } from "../../app/answers.js";
import { keyForLearner, learnerOf } from "../../app/learner.js";
import { beat, showsAnswer } from "../../app/playback.js";
import { state } from "../../app/store.js";
import { prose, rich, t, vector } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";

/** @param {Run} run @param {number} step */
function answerSentences(run, step) {
  const { scene, schedule } = run;
  const answer = showsAnswer() ? finalAnswer(run) : answerSoFar(run, step);
  if (!answer) return [];
  const [weights, wrong] = [learnerOf(scene).weightsText(scene, answer), answer.mistakes ?? 0];
  if (isPocket(run)) {
    const moment = showsAnswer() ? "answer" : improved(run, step) ? "replaced" : "kept";
    return [rich(keyForLearner(scene, `step.pocket.${moment}`), { best: vector("w", answer.t), n: wrong, weights })];
  }
  if (!schedule) return [];
  const visits = showsAnswer() ? schedule.visits : schedule.moved_at[step - 1] + 1;
  return [rich(`step.average.${showsAnswer() ? "answer" : "so_far"}`, { n: visits, weights, wrong })];
}

/** @param {Run} run @returns {Part[]} */
export function parts(run) {
  if (run.given) return run.given.explain(state.step);
  if (run.scene.y.length === 0) return [{ title: t("step.empty_title"), words: [rich("step.empty")] }];
  const explained = learnerOf(run.scene).explain(run, state.step);
  if (state.step === 0) return explained;
  const [picked, changed, result] = explained;
  return [picked, changed, { ...result, words: [...result.words, ...answerSentences(run, state.step)] }];
}

/** The part that the picture is showing. The second covers both the slide and the swing. */
export const currentPart = () => (state.step === 0 ? 0 : [0, 1, 1, 2][beat()]);

/** @param {Part} part @param {string} className */
export const section = ({ title, words, formula }, className = "") =>
  make(
    "section",
    { className },
    make("h2", {}, title),
    make("p", {}, ...prose(words)),
    formula && make("p", { className: "math" }, ...formula),
  );
