/** The fields that go with a pasted log, and the request that they make. */
/** @import {Scene} from "../../app/types.js" */
import { answerKind } from "../../app/answers.js";
import { pocketAlgorithm } from "../../app/declarations.js";
import { fromOwnStart, startOf } from "../../app/scene.js";
import { t } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";

export const pocketAnswer = make("input", { id: "match-answer", autocomplete: "off", spellcheck: false });
const areSettingsKnown = make("input", { id: "match-known", type: "checkbox" });

export const logFields = make(
  "div",
  {},
  make("label", { htmlFor: pocketAnswer.id }, t("check.pocket")),
  pocketAnswer,
  make("label", {}, areSettingsKnown, " ", t("check.known")),
  make("p", { className: "help" }, t("check.known_help")),
);

/** The seed is left out, since their program does not shuffle as ours does. @param {Scene} scene */
function exerciseSettings(scene) {
  const { seed, ...settings } = scene.settings;
  return { ...settings, start: startOf(scene) };
}

/** @param {Scene} scene @param {string} log */
export function reviewRequest(scene, log) {
  const known = areSettingsKnown.checked ? exerciseSettings(fromOwnStart(scene)) : null;
  const answer = pocketAnswer.value.trim() || null;
  // To give Pocket's answer is to say that the run is Pocket's. Otherwise the last weights would pass as PLA's answer.
  const saysPocket = answer !== null && !(known && answerKind(scene.settings));
  const algorithm = saysPocket && { algorithm: pocketAlgorithm() };
  return { x: scene.x, y: scene.y, ...known, ...algorithm, weights: log, answer, play: true };
}
