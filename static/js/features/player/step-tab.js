/** The Step tab: this update's sentences, each lit as the plot reaches it. */
import { learnerOf } from "../../app/learner.js";
import { loadPart } from "../../app/on-demand.js";
import { renderTab } from "../../app/pacing.js";
import { currentRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { t } from "../../ui/catalogue.js";
import { byId, fill } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { startModes } from "../modes/modes.js";
import { goal, invitation } from "../status/status-text.js";
import { currentPart, parts, section } from "./step-sentences.js";

async function showCode() {
  await loadPart("modes");
  const { pseudocode } = await import("./pseudocode.js");
  const code = /** @type {HTMLDetailsElement} */ (byId("code"));
  if (!code.querySelector("ol")) code.append(pseudocode());
  if (code.open) code.scrollIntoView({ block: "nearest" });
}

export function startStepTab() {
  startModes();
  byId("code").ontoggle = () => attempt(showCode);
  renderTab("step", () => {
    const run = currentRun();
    const shown = run ? parts(run) : [];
    const sections = shown.map((part, i) => section(part, i > currentPart() ? "later" : ""));
    if (run && state.step === 0)
      sections.push(section({ title: t("step.rule_title"), words: learnerOf(run.scene).rule(run.scene.settings) }));
    fill(byId("step-parts"), run && goal(run) && invitation(), ...sections);
  });
}
