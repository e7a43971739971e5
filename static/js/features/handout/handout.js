/** The entry point of a handout: a standalone HTML file that replays one embedded run, with the plot, the player and an explanation of each step. */
/** @import {Run} from "../../app/types.js" */
import { learnerOf, readRun, registerLearners } from "../../app/learner.js";
import { atEnd, startPlayback } from "../../app/playback.js";
import { renderLegibly } from "../../app/rendering.js";
import { newScene } from "../../app/scene.js";
import { change, state } from "../../app/store.js";
import { viewWithOrigin } from "../../app/viewport.js";
import { startMainPlot } from "../../plot/main-plot.js";
import { overridePlot } from "../../plot/overrides.js";
import { boot } from "../../ui/boot.js";
import { prose, t } from "../../ui/catalogue.js";
import { byId, fill, make } from "../../ui/dom.js";
import { startPlayer } from "../player/player.js";
import { currentPart, parts, section } from "../player/step-sentences.js";
import { startShortcuts } from "../shell/shortcuts.js";
import { goalHint, statusOf } from "../status/status-text.js";

const { handout, learnerModule, reviewModule, picturesModule } = /** @type {any} */ (boot);
const scene = newScene(handout.scene);
const isTruncated = handout.run.updates < handout.updates; // only the beginning of a long run is embedded

/** @param {Run} run */
function explainStep(run) {
  const hintKey = goalHint(run);
  fill(
    byId("step-parts"),
    hintKey && make("p", { className: "lead" }, t(`hint.${hintKey}`)),
    isTruncated && make("p", { className: "lead" }, t("handout.beginning", { n: run.updates, total: handout.updates })),
    atEnd() && !isTruncated && make("p", { className: "lead" }, ...prose(statusOf(run, null).words)),
    ...parts(run).map((part, i) => section(part, i > currentPart() ? "later" : "")),
    state.step === 0 && section({ title: t("step.rule_title"), words: learnerOf(scene).rule(scene.settings) }),
  );
}

async function showOurRun() {
  const run = await readRun(scene, handout.run);
  change({ scene, run });
  renderLegibly(() => explainStep(run));
}

/** Only the handout of a review carries its module. */
async function showTheirRun() {
  const { readReviewedRun, report, reviewMarks, startReport } = await import(reviewModule);
  const run = await readReviewedRun(scene, handout.run, handout.review);
  change({ scene, run, step: handout.review.opens_at });
  overridePlot({ marks: reviewMarks(run) });
  byId("step-parts").append(...report);
  startReport();
}

async function start() {
  const { learner } = await import(learnerModule); // the only one that the handout carries
  registerLearners(learner, async () => learner);
  await (handout.review ? showTheirRun() : showOurRun());
  change({ view: viewWithOrigin(scene), isStarted: true });
  byId("main").hidden = false;
  startPlayback();
  startMainPlot();
  if (picturesModule) (await import(picturesModule)).replacePlot();
  startPlayer();
  startShortcuts();
}

start();
