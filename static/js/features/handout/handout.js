/** Starts a handout: the plot, the player and the step's sentences, for the one run that it carries. */
/** @import {Run} from "../../app/types.js" */
import { learnerOf, readRun, registerLearners } from "../../app/learner.js";
import { atEnd, startPlayback } from "../../app/playback.js";
import { renderLegibly } from "../../app/rendering.js";
import { newScene } from "../../app/scene.js";
import { change, state } from "../../app/store.js";
import { asPoints, fittedView } from "../../app/viewport.js";
import { fit, zoomed } from "../../math/view.js";
import { startMainPlot } from "../../plot/main-plot.js";
import { boot } from "../../ui/boot.js";
import { prose, t } from "../../ui/catalogue.js";
import { byId, fill, make } from "../../ui/dom.js";
import { startPlayer } from "../player/player.js";
import { currentPart, parts, section } from "../player/step-sentences.js";
import { startShortcuts } from "../shell/shortcuts.js";
import { goalHint, statusOf } from "../status/status-text.js";

const { handout, learnerModule } = /** @type {any} */ (boot);
const scene = newScene(handout.scene);
const isCut = handout.run.updates < handout.updates;

/** A handout cannot be panned, so the origin, where the arrows start, is in view unless it is far from the samples. */
function fixedView() {
  const tight = fittedView(scene);
  if (!tight) return null;
  const wide = fit([...asPoints(scene.x), [0, 0]]);
  return zoomed(wide.half < 2 * tight.half ? wide : tight, 1.2); // with room for the names of the axes
}

/** @param {Run} run */
function tell(run) {
  const aim = goalHint(run);
  fill(
    byId("step-parts"),
    aim && make("p", { className: "lead" }, t(`hint.${aim}`)),
    isCut && make("p", { className: "lead" }, t("handout.beginning", { n: run.updates, total: handout.updates })),
    atEnd() && !isCut && make("p", { className: "lead" }, ...prose(statusOf(run, null).words)),
    ...parts(run).map((part, i) => section(part, i > currentPart() ? "later" : "")),
    state.step === 0 && section({ title: t("step.rule_title"), words: learnerOf(scene).rule(scene.settings) }),
  );
}

async function start() {
  const { learner } = await import(learnerModule); // the only one that the handout carries
  registerLearners(learner, async () => learner);
  const run = await readRun(scene, handout.run);
  change({ scene, run, view: fixedView(), isStarted: true });
  byId("main").hidden = false;
  startPlayback();
  startMainPlot();
  startPlayer();
  startShortcuts();
  renderLegibly(() => tell(run));
}

start();
