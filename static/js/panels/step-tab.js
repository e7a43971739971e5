/** The Step tab: this update's sentences, each lit as the plot reaches it. */
import { atEnd, beat, legibleStep } from "../model/playback.js";
import { currentRun } from "../model/selectors.js";
import { state } from "../model/store.js";
import { rich, t } from "../ui/catalogue.js";
import { byId, fill } from "../ui/dom.js";
import { currentPart, parts, section } from "./step-sentences.js";
import { tabView } from "./tabs.js";

export function startStepTab() {
  tabView(
    "step",
    () => [legibleStep(), beat(), atEnd()],
    () => {
      const run = currentRun();
      const shown = run ? parts(run) : [];
      const sections = shown.map((part, i) => section(part, i > currentPart() ? "later" : ""));
      if (run && state.step === 0) sections.push(section({ title: t("step.rule_title"), words: [rich("step.rule")] }));
      fill(byId("step-panel"), ...sections);
    },
  );
}
