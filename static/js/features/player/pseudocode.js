/** The algorithm in five lines, six for Pocket, with the one that the plot is showing lit. It needs the part "modes". */
/** @import {Settings} from "../../ui/boot.js" */
import { answerKind, improved } from "../../app/answers.js";
import { dependsOnPasses, hasPocket, isAverage, isBatch, repeatsRow } from "../../app/declarations.js";
import { atEnd, beat, isTooFastForBeats } from "../../app/playback.js";
import { isRunImminent } from "../../app/rendering.js";
import { startOf } from "../../app/scene.js";
import { currentRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { remember } from "../../math/memo.js";
import { exact } from "../../math/numerals.js";
import { isZero } from "../../math/vectors.js";
import { notation, rich, t } from "../../ui/catalogue.js";
import { all, fill, make } from "../../ui/dom.js";
import { derived, render } from "../../ui/reactive.js";

const IN_THE_LOOP = ["pick", "update", "keep"];

const currentLine = derived(() => {
  const run = currentRun();
  if (!run || state.step === 0) return "start";
  if (atEnd()) return "answer";
  if (isTooFastForBeats()) return "update";
  return ["pick", "update", "update", improved(run, state.step) ? "keep" : "test"][beat()];
});

/** The key of the last line's words. @param {Settings} settings */
function answerKey(settings) {
  const isCutShort = atEnd() && !["converged", "epochs"].includes(currentRun()?.stop ?? "");
  const kind = answerKind(settings) ? `_${answerKind(settings)}` : "";
  if (isCutShort) return `give_up${kind}`;
  return `answer${kind}${isAverage(settings) && settings.epochs !== null ? "_passes" : ""}`;
}

/** Each line's name, and the keys of its words for these settings. */
function wordings() {
  const { settings } = state.scene;
  const { margin, epochs, learn_bias } = settings;
  const pocket = hasPocket(settings);
  return {
    start: [`${isZero(startOf(state.scene)) ? "zero" : "given"}${pocket ? "_pocket" : ""}`],
    test: [`test${margin > 0 ? "_margin" : ""}${epochs === null ? "" : "_passes"}`],
    pick: [
      isBatch(settings) ? "pick_all" : dependsOnPasses(settings) ? "pick_next" : margin > 0 ? "pick_such" : "pick",
    ],
    update: ["update", !learn_bias && "fixed", repeatsRow(settings) && (margin > 0 ? "stay_margin" : "stay")],
    ...(pocket && { keep: [repeatsRow(settings) ? "keep_each" : "keep"] }),
    answer: [answerKey(settings)],
  };
}

function lines() {
  const { settings } = state.scene;
  const step = notation(`${settings.rate === 1 ? "" : "η"}${isBatch(settings) ? "Σ " : ""}y*x*`);
  const values = { step, margin: exact(settings.margin), n: settings.epochs ?? 0 };
  return Object.entries(wordings()).map(([name, keys]) =>
    make(
      "li",
      { className: IN_THE_LOOP.includes(name) ? "inner" : "", ariaCurrent: name === currentLine() ? "step" : null },
      make("span", {}, ...keys.map((key) => key && rich(`code.${key}`, values))),
    ),
  );
}

/** It starts with the first copy, and serves them all. */
const keepCopiesCurrent = remember(() =>
  render(() => {
    if (isRunImminent()) return;
    const items = lines();
    for (const list of all(".pseudocode")) fill(list, ...items.map((item) => item.cloneNode(true)));
  }),
);

export function pseudocode() {
  keepCopiesCurrent();
  return make("ol", { className: "pseudocode", ariaLabel: t("code.name") }, ...lines());
}
