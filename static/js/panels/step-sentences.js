/** One update in three sentences, with its real numbers. */
/** @import {Run} from "../model/types.js" */
import { exact, tuple } from "../math/numerals.js";
import { dot, isZero, norm } from "../math/vectors.js";
import { isWrong, scoreOf } from "../model/mistakes.js";
import { atEnd, beat } from "../model/playback.js";
import { features, improved, isPlanar, isPocket } from "../model/scene.js";
import { state } from "../model/store.js";
import { mark, prose, rich, t, vector } from "../ui/catalogue.js";
import { make } from "../ui/dom.js";

/** @typedef {{title: string, words: (Node | string)[], formula?: (Node | string)[]}} Part */

/** @param {Run} run @returns {Part} */
function opening({ scene, states: [{ w, mistakes }] }) {
  if (scene.y.length === 0) return { title: t("step.empty_title"), words: [rich("step.empty")] };
  const kind = scene.carried
    ? state.lastEdit?.fromPocket
      ? "pocket"
      : "carried"
    : !isZero(w)
      ? "given"
      : scene.settings.zero;
  return {
    title: t("step.start_title"),
    words: [rich(`step.start.${kind}`, { n: mistakes, count: scene.y.length })],
    formula: [vector("w", 0), ` = ${tuple(w, scene.settings.x0)}`],
  };
}

/** @param {Run} run @param {number} step @returns {Part} */
function finding({ scene, states }, step) {
  const [old, { pick }] = states.slice(step - 1, step + 1);
  const { w } = old;
  const { x0 } = scene.settings;
  const x = features(scene, pick);
  const value = scoreOf(scene, old, pick);
  const result = old.closeCalls?.[pick] ? `${value > 0 ? ">" : "<"} 0` : `= ${exact(value)}`;
  const kind = isZero(w) ? "zero" : isZero(w.slice(1)) ? "no_line" : value === 0 ? "tie" : "side";
  const working = isPlanar(scene) ? ` = ${tuple(w, x0)}·${tuple(x, x0)}` : "";
  return {
    title: t("step.find_title"),
    words: [rich(`step.find.${kind}`, { row: pick + 1, label: mark(scene.y[pick]), other: mark(-scene.y[pick]) })],
    formula: [vector("w", step - 1), "ᵀ", vector("x", pick + 1), `${working} ${result}`],
  };
}

/** @param {Run} run @param {number} step @returns {Part} */
function correcting({ scene, states }, step) {
  const [{ w: old }, { w, pick }] = states.slice(step - 1, step + 1);
  const { x0, rate } = scene.settings;
  const x = features(scene, pick);
  const way = scene.y[pick] > 0 ? "add" : "subtract";
  // With a bias or a transform, the angle on the plot no longer tells right from wrong. The score does.
  const hasAngle = x0 === 0 && isPlanar(scene) && !isZero(old);
  const angle = Math.round((Math.acos(Math.max(-1, Math.min(1, dot(old, x) / norm(old) / norm(x)))) * 180) / Math.PI);
  const words = isZero(x)
    ? [rich("step.correct.origin")]
    : [rich(`step.correct.${way}_${hasAngle ? "angle" : "score"}`, { angle })];
  if (x0 !== 0) words.push(rich("step.correct.bias", { from: exact(old[0]), to: exact(w[0]) }));
  const sum = ` ${way === "add" ? "+" : "−"} ${rate === 1 ? "" : `${exact(rate)} `}`;
  return {
    title: t("step.correct_title"),
    words,
    formula: [
      vector("w", step),
      " = ",
      vector("w", step - 1),
      sum,
      vector("x", pick + 1),
      " = ",
      make("span", { className: "new" }, tuple(w, x0)),
    ],
  };
}

/** @param {Run} run @param {number} step @returns {Part} */
function counting(run, step) {
  const { scene, states } = run;
  const { w, pick, mistakes, pocket_t } = states[step];
  const values = { n: mistakes, count: scene.y.length, before: states[step - 1].mistakes, row: pick + 1 };
  const best = {
    best: vector("w", pocket_t),
    n: states[pocket_t].mistakes,
    weights: tuple(states[pocket_t].w, scene.settings.x0),
  };
  const isAnswer = isPocket(run) && atEnd();
  const kind = mistakes === 0 ? "none" : isZero(w) ? "zero" : isAnswer ? "unringed" : "some";
  const words = [rich(`step.count.${kind}`, values)];
  if (isPocket(run))
    words.push(rich(`step.pocket.${isAnswer ? "answer" : improved(run, step) ? "replaced" : "kept"}`, best));
  else if (!isZero(w) && isWrong(scene, states[step], pick)) words.push(rich("step.count.still", values));
  return { title: t("step.count_title"), words };
}

/** @param {Run} run @returns {Part[]} */
export const parts = (run) =>
  state.step === 0 ? [opening(run)] : [finding, correcting, counting].map((part) => part(run, state.step));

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
