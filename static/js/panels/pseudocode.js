/** The algorithm in five lines, six for Pocket, with the one that the plot is showing lit. It needs the part "acts". */
import { isZero } from "../math/vectors.js";
import { hasPocket } from "../model/declarations.js";
import { atEnd, beat, isHurried } from "../model/playback.js";
import { improved, startOf } from "../model/scene.js";
import { currentRun } from "../model/selectors.js";
import { state, view } from "../model/store.js";
import { rich, t } from "../ui/catalogue.js";
import { all, fill, make } from "../ui/dom.js";
import { lingers } from "./pacing.js";

const IN_THE_LOOP = ["pick", "update", "keep"];

function currentLine() {
  const run = currentRun();
  if (!run || state.step === 0) return "start";
  if (atEnd()) return "answer";
  if (isHurried()) return "update";
  return ["pick", "update", "update", improved(run, state.step) ? "keep" : "test"][beat()];
}

/** Each line's name, and the key of its words for these settings. */
function wordings() {
  const { scene } = state;
  const pocket = hasPocket(scene.settings);
  const isCutShort = atEnd() && currentRun()?.stop !== "converged";
  return {
    start: `${isZero(startOf(scene)) ? "zero" : "given"}${pocket ? "_pocket" : ""}`,
    test: "test",
    pick: "pick",
    update: scene.settings.rate === 1 ? "update" : "update_rate",
    ...(pocket && { keep: "keep" }),
    answer: `${isCutShort ? "give_up" : "answer"}${pocket ? "_pocket" : ""}`,
  };
}

const lines = () =>
  Object.entries(wordings()).map(([name, key]) =>
    make(
      "li",
      { className: IN_THE_LOOP.includes(name) ? "inner" : "", ariaCurrent: name === currentLine() ? "step" : null },
      make("span", {}, rich(`code.${key}`)),
    ),
  );

export const pseudocode = () => make("ol", { className: "pseudocode", ariaLabel: t("code.name") }, ...lines());

view(
  () => [state.scene, lingers(), currentLine()],
  () => {
    if (!lingers()) for (const list of all(".pseudocode")) fill(list, ...lines());
  },
);
