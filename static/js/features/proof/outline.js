/** The outline of the proof: the four steps, with this run's numbers at the playhead. */
/** @import {Run, Verdict} from "../../app/types.js" */
import { isPocket } from "../../app/answers.js";
import { isAverage, isBatch } from "../../app/declarations.js";
import { learnerOf } from "../../app/learner.js";
import { atEnd, furthestStepSeen, goTo, settledStep } from "../../app/playback.js";
import { renderLegibly } from "../../app/rendering.js";
import { isPlanar } from "../../app/scene.js";
import { currentVerdict, latestRun, openTab } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { isSlow, retry } from "../../app/sync.js";
import { needsGrowth, ruleOf } from "../../learners/perceptron/settings.js";
import { about, aboutBound, compared } from "../../math/numerals.js";
import { mostUpdates, stride } from "../../math/proof.js";
import { dot, isZero, norm } from "../../math/vectors.js";
import { prose, rich, t } from "../../ui/catalogue.js";
import { Chart } from "../../ui/chart.js";
import { all, button, byId, fill } from "../../ui/dom.js";
import { render } from "../../ui/reactive.js";
import { noRun } from "../status/status-text.js";
import { addedOf, linesOf } from "./facts.js";

/** What G is, where the rule needs it. @param {Run} run @param {number | null} radius */
function growthPremise({ scene }, radius) {
  if (!needsGrowth(scene) || radius === null) return [];
  const rule = ruleOf(scene);
  const [eta, eta2] = rule.rate === 1 ? ["", ""] : ["η", "η²"];
  const formula = `${isBatch(scene.settings) ? "N" : ""}${eta2}R²${rule.required ? ` + 2${eta}m` : ""}`;
  return [
    rule.required > 0 && rich("proof.with_margin", { required: about(rule.required) }),
    isBatch(scene.settings) && rich("proof.with_batch", { count: rule.together }),
    rich("proof.with_growth", { formula, growth: about(stride(radius, rule) ** 2) }),
  ];
}

/** @param {Run} run @param {Verdict} verdict */
function premise(run, { separable, radius, margin, target }) {
  if (run.scene.y.length === 0) return [rich("proof.empty")];
  if (ruleOf(run.scene).isBiasFixed) return [rich("proof.fixed_bias")];
  const values = { radius: about(radius ?? 0), margin: about(margin ?? 0) };
  const [start, { x0, rate }] = [run.states[0].w, run.scene.settings];
  const rule = [rate !== 1 && rich("proof.with_rate", { rate: about(rate) }), ...growthPremise(run, radius)];
  if (!target) return [rich(separable === false ? "proof.no_target" : "proof.unknown", values), ...rule];
  const showsPocket = isPocket(run) && atEnd() && run.states[run.updates].pocket_t !== run.updates;
  return [
    rich("proof.premise", values),
    x0 !== 0 && rich("proof.with_bias"),
    !isPlanar(run.scene) && rich("proof.undrawn"),
    ...rule,
    !isZero(start) && rich("proof.with_start", { along: about(dot(target, start)), length: about(norm(start)) }),
    showsPocket && rich("proof.with_pocket"),
    run.stop === "epochs" && rich("proof.with_epochs"),
    isAverage(run.scene.settings) && rich("proof.with_average"),
  ];
}

/** Why there is no proof to show. It is null when there is one, and for a moment after an edit, when the last one stays on screen. */
function whyNoProof() {
  const verdict = currentVerdict();
  if (state.failure || (!latestRun() && isSlow())) return [noRun().title];
  if (verdict?.failure) return [t("proof.failed"), verdict.failure];
  if (!verdict && (!state.verdict || isSlow())) return [t("proof.waiting"), isSlow() && t("status.slow")];
  return null;
}

/** Each step's numbers and sentence. @param {Run} run @param {Verdict} verdict */
function steps(run, verdict) {
  const step = Math.min(settledStep(), run.updates);
  const lines = linesOf(run, verdict);
  const [along, length] = lines.map(({ actual, limit }) => compared(actual[step], limit[step]));
  const most = mostUpdates(verdict, run.states[0].w, ruleOf(run.scene));
  const inBatches = isBatch(run.scene.settings);
  const why = inBatches ? "proof.length_batch" : needsGrowth(run.scene) ? "proof.length_margin" : "proof.length";
  const fails = verdict.separable === false;
  const second =
    verdict.radius === null ? ["", "proof.blocked"] : [length.join(" ≤ "), fails ? "proof.still_holds" : why];
  if (most === null)
    return [
      ["", fails ? "proof.fails" : "proof.blocked"],
      second,
      ["", "proof.blocked"],
      ["", fails ? "proof.no_bound" : "proof.blocked"],
    ];
  const { actual, limit } = lines[2];
  const angle = Number.isNaN(actual[step])
    ? t("proof.no_angle")
    : Number.isNaN(limit[step])
      ? t("proof.no_floor", { cosine: about(actual[step]) })
      : compared(1, actual[step], limit[step]).join(" ≥ ");
  const hasWidened = actual[step] < actual[step - 1] - 1e-12;
  const first = [along.join(" ≥ "), inBatches ? "proof.along_batch" : "proof.along"];
  // Only from zero does the floor rise at every update.
  if (isZero(run.states[0].w))
    return [
      first,
      second,
      [angle, hasWidened ? "proof.widened" : "proof.cosine"],
      [`${about(addedOf(run)[step])} ≤ ${aboutBound(most)}`, "proof.end"],
    ];
  return [
    first,
    second,
    [angle, hasWidened ? "proof.widened_start" : "proof.cosine_start"],
    [compared(lines[0].limit[step] ** 2, lines[1].limit[step]).join(" ≤ "), "proof.end_start"],
  ];
}

/** Draw while the tab is open and its run and verdict are here. @param {(run: Run, verdict: Verdict) => void} draw */
export function renderProof(draw) {
  renderLegibly(() => {
    if (openTab() !== "proof") return;
    const [run, verdict] = [latestRun(), currentVerdict()];
    if (run && verdict && !learnerOf(run.scene).proof) draw(run, verdict);
  });
}

export function startOutline() {
  const panel = byId("proof-panel");
  const sections = all("section", panel);
  const charts = all(".chart", panel).map((host) => new Chart(host, goTo));

  render(() => {
    const words = whyNoProof();
    panel.classList.toggle("pending", words !== null);
    // The status card has the button, but a presentation has no card.
    const canRetry = state.presenting !== null && !state.failure && currentVerdict()?.failure;
    fill(byId("proof-absence"), ...prose(words ?? []), canRetry && button(t("offer.retry"), retry));
  });
  renderProof((run, verdict) => {
    linesOf(run, verdict).forEach(({ actual, limit }, i) => {
      const ceiling = i === 2 && verdict.target ? [{ kind: "limit", values: actual.map(() => 1) }] : [];
      const seen = { kind: "actual", values: actual.slice(0, furthestStepSeen() + 1) };
      charts[i].draw([{ kind: "limit", values: limit }, ...ceiling, seen], run.updates);
    });
  });
  renderProof((run, verdict) => {
    const [start, { rate }] = [run.states[0].w, run.scene.settings];
    const most = aboutBound(mostUpdates(verdict, start, ruleOf(run.scene)) ?? 0);
    const values = { most, rate: rate === 1 ? "" : "η", rate2: rate === 1 ? "" : "η²" };
    panel.classList.toggle("has-growth", needsGrowth(run.scene));
    panel.classList.toggle("has-fixed-bias", ruleOf(run.scene).isBiasFixed);
    panel.classList.toggle("has-rate", rate !== 1);
    panel.classList.toggle("has-start", !isZero(start));
    fill(byId("proof-premise"), ...prose(premise(run, verdict)));
    steps(run, verdict).forEach(([numbers, sentence], i) => {
      sections[i].className = sentence === "proof.fails" ? "fails" : numbers ? "" : "blocked";
      fill(all(".numbers", sections[i])[0], numbers);
      fill(all(".sentence", sections[i])[0], rich(sentence, values));
    });
    for (const chart of charts) chart.seek(settledStep());
  });
}
