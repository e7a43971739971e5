/** The step in words: in the Step tab, large in a presentation, under the player on a phone, and for screen readers. */
/** @import {Run} from "../../app/types.js" */
import { learnerOf } from "../../app/learner.js";
import { loadPart } from "../../app/on-demand.js";
import { renderRun, renderTab } from "../../app/rendering.js";
import { currentRun, updatesBefore } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { retry } from "../../app/sync.js";
import { prose, rich, t } from "../../ui/catalogue.js";
import { button, byId, fill, make } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { render } from "../../ui/reactive.js";
import { isPhone, startModes } from "../modes/modes.js";
import { goalHint, invitation, noRun } from "../status/status-text.js";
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
    fill(byId("step-parts"), run && goalHint(run) && invitation(), ...sections);
  });
}

let hasStepped = false;

function announce() {
  const run = currentRun();
  hasStepped ||= state.step > 0;
  if (!run || state.playing || !hasStepped) return; // during play, the words would only pile up
  const told = parts(run).slice(0, state.goal < 1 ? currentPart() + 1 : undefined);
  const words = told.flatMap((part) => [...section(part).querySelectorAll("p")].map((line) => line.textContent));
  const place = { step: updatesBefore() + state.step, updates: updatesBefore() + run.updates };
  byId("announcer").textContent = [t("step.announce", place), ...words].join(" ");
}

/** A presentation has no status card, and on a phone it is below the fold. So the goal and any failure show here too. */
function sentence() {
  const [run, isPresenting] = [currentRun(), state.presenting !== null];
  if (!run) return [section(noRun()), isPresenting && state.failure && button(t("offer.retry"), retry)];
  const hintKey = !isPresenting && goalHint(run);
  if (hintKey) return [make("p", { className: "goal" }, rich(`hint.${hintKey}`)), invitation()];
  // On a phone Next plays a whole update, and what is left to read at its end should be all of it.
  return isPresenting ? [section(parts(run)[currentPart()])] : [summary(run)];
}

/** The sentences that the picture has reached, as one paragraph. @param {Run} run */
function summary(run) {
  const told = parts(run).slice(0, currentPart() + 1);
  return make("p", {}, ...prose(told.flatMap(({ words }) => words)));
}

export function startNarration() {
  render(announce);
  renderRun(() => (state.presenting !== null || isPhone()) && fill(byId("sentence"), ...sentence()));
}
