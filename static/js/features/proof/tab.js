/** The Proof tab: its outline, or one step derived and drawn for the points on screen. */
/** @import {Run, Verdict} from "../../app/types.js" */
import { currentLearner } from "../../app/learner.js";
import { furthestStepSeen, settledStep } from "../../app/playback.js";
import { renderTab } from "../../app/rendering.js";
import { currentVerdict, latestRun } from "../../app/selectors.js";
import { change, state } from "../../app/store.js";
import { needsGrowth, ruleOf } from "../../learners/perceptron/settings.js";
import { PROOF_PAGES } from "../../math/scene-format.js";
import { startLighting } from "../../plot/lighting.js";
import { rich, t } from "../../ui/catalogue.js";
import { button, byId, fill, make } from "../../ui/dom.js";
import { boundDrawings, cosineDrawings, imaginedSlider, lengthDrawings, shadowDrawings } from "./drawings.js";
import { proofFactsAt } from "./facts.js";
import { renderProof, startOutline } from "./outline.js";
import { Gallery } from "./picture.js";
import { boundStep, cosineStep, lengthStep, shadowStep } from "./steps.js";
import { startSupplied } from "./typed-separator.js";

/** The sentence that says why a step cannot be derived, if it cannot. @param {string} page @param {Run} run @param {Verdict} verdict */
function obstacle(page, { scene }, { separable, radius, target, bound }) {
  if (needsGrowth(scene)) return "derive.plain_only";
  if (page === "length" ? radius !== null : target && bound) return null;
  if (separable !== false) return "proof.blocked";
  return page === "shadow" ? "proof.fails" : page === "bound" ? "proof.no_bound" : "proof.blocked";
}

/** A learner with a proof of its own has it in place of the pages. */
function startOwnProof() {
  const host = make("div", { id: "proof-own" });
  byId("proof-absence").after(host);
  renderTab("proof", () => {
    const [run, verdict, { proof }] = [latestRun(), currentVerdict(), currentLearner()];
    host.hidden = !proof;
    if (proof) byId("proof-panel").dataset.step = "own";
    const paragraphs = run && verdict && run.scene.y.length > 0 ? (proof?.(run, verdict) ?? []) : [];
    fill(host, ...paragraphs.map((words) => make("p", {}, words)));
  });
}

export function start() {
  const [gallery, slider] = [new Gallery(), imaginedSlider(0.5)];
  const [working, caption] = [make("div", { className: "working" }), make("p", { className: "help" })];
  const choices = PROOF_PAGES.map((page) => button(t(`derive.page.${page}`), () => change({ proof: page })));
  const step = byId("proof-step");
  fill(byId("proof-pages"), ...choices);
  fill(step, working, slider.element, caption);

  /** @param {Run} run @param {Verdict} verdict */
  function derive(run, verdict) {
    const now = proofFactsAt(run, verdict, settledStep());
    if (state.proof === "shadow") return { words: shadowStep(now), drawings: shadowDrawings(now) };
    if (state.proof === "length") return { words: lengthStep(now), drawings: lengthDrawings(now) };
    if (state.proof === "cosine") return { words: cosineStep(now), drawings: cosineDrawings(now, furthestStepSeen()) };
    const imagined = slider.within(now.most);
    return { words: boundStep(now, imagined), drawings: boundDrawings(now, furthestStepSeen(), imagined) };
  }

  /** @param {Run} run @param {Verdict} verdict */
  function draw(run, verdict) {
    const hasProof = run.scene.y.length > 0 && !ruleOf(run.scene).isBiasFixed;
    const page = hasProof ? state.proof : "outline";
    const why = obstacle(page, run, verdict);
    const { words, drawings } =
      page === "outline" || why ? { words: [why && make("p", {}, rich(why))], drawings: [] } : derive(run, verdict);
    byId("proof-panel").dataset.step = page;
    choices.forEach((choice, i) => {
      Object.assign(choice, { ariaPressed: String(PROOF_PAGES[i] === page), disabled: !hasProof });
    });
    slider.element.hidden = page !== "bound" || why !== null;
    fill(working, ...words);
    const plane = page === "length" ? "derive.plane.update" : "derive.plane.target";
    fill(caption, drawings.length ? rich(plane) : !why && t(run.updates ? "derive.no_update_yet" : "derive.no_update"));
    // A presentation has no room for both, so there the picture covers the plot.
    const home = state.presenting === null ? step : /** @type {HTMLElement} */ (byId("plot").parentElement);
    if (gallery.element.parentElement !== home)
      home.insertBefore(gallery.element, home === step ? slider.element : null);
    gallery.show(drawings);
  }

  gallery.element.id = "proof-gallery";
  startOwnProof();
  startOutline();
  startSupplied();
  renderProof(draw);
  startLighting();
}
