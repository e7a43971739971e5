/** The Weights tab: the learner's own plot of its weights, or else a table of them. */
/** @import {Run} from "../../app/types.js" */
/** @import {WeightsPlot, WeightsView} from "../../learners/contract.js" */
import { answerKind } from "../../app/answers.js";
import { keyForLearner, learnerOf } from "../../app/learner.js";
import { answerOnScreen, settledStep } from "../../app/playback.js";
import { renderTab } from "../../app/rendering.js";
import { currentRun } from "../../app/selectors.js";
import { pointAt, state } from "../../app/store.js";
import { Layer } from "../../plot/plotly-layer.js";
import { Stage } from "../../plot/stage.js";
import { prose, t } from "../../ui/catalogue.js";
import { byId, fill, make } from "../../ui/dom.js";
import { Pager } from "../../ui/pager.js";

const REACH = 20; // pixels

const stage = new Stage(byId("weights-plot"));
export const weightLayer = new Layer(stage, true);
const pager = new Pager(byId("weights-pager"));

/** Every weight by name and in full, with the answer so far beside it. @param {Run} run @param {WeightsView["columns"]} split */
function drawTable(run, split) {
  const [step, names] = [settledStep(), learnerOf(run.scene).weightNames(run.scene)];
  const answer = answerOnScreen(run);
  const kinds = ["now", answerKind(run.scene.settings)].map((kind) => `weights.column.${kind}`);
  const parts = [run.states[step], ...(answer ? [answer] : [])].flatMap((model, i) =>
    (split?.(model) ?? [{ title: null, w: model.w }]).map(({ title, w }, k) => ({
      heading: prose([k === 0 && t(kinds[i], { n: step }), title]).slice(0, -1),
      w,
    })),
  );
  const columns = parts.map(({ w }) => w.slice(-names.length));
  const titles = [[t(keyForLearner(run.scene, "weights.of"))], ...parts.map(({ heading }) => heading)];
  /** @param {number} value */
  const cell = (value) => make("td", {}, String(Number(value.toPrecision(12))).replaceAll("-", "−"));
  /** @param {number} i */
  const row = (i) => make("tr", {}, make("th", { scope: "row" }, names[i]), ...columns.map((w) => cell(w[i])));
  fill(byId("weights-head"), ...titles.map((title) => make("th", { scope: "col" }, ...title)));
  fill(byId("weights-rows"), ...pager.indexes(names.length).map(row));
}

/** @type {WeightsPlot | undefined} The one that was drawn last. */
let drawnPlot;

function draw() {
  const run = currentRun();
  const { caption = [], plot, columns } = run ? learnerOf(run.scene).weightsView(run) : {};
  const isListed = run && !plot && run.scene.y.length > 0;
  drawnPlot = plot;
  byId("weights-frame").hidden = !plot;
  byId("weights-list").hidden = pager.host.hidden = !isListed;
  if (isListed) drawTable(run, columns);
  fill(byId("weights-caption"), ...prose(caption));
  fill(byId("weights-choice"), plot?.pointed);
  if (!plot) return;
  fill(byId("weights-across"), plot.axes[0]);
  fill(byId("weights-up"), plot.axes[1]);
  weightLayer.draw(plot.traces, plot.view, true);
}

/** @param {MouseEvent} event */
function chooseNearest(event) {
  if (!drawnPlot) return;
  const pixel = (2 * drawnPlot.view.half) / stage.size;
  pointAt(drawnPlot.rowNear(stage.locate(event, drawnPlot.view), REACH * pixel));
}

/** @param {KeyboardEvent} event */
function chooseByKey(event) {
  if (event.key === "Escape" || event.key === "Tab") pointAt(null);
  const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  event.stopPropagation();
  const count = state.scene.y.length;
  pointAt(((state.pointed ?? (by > 0 ? -1 : 0)) + by + count) % count);
}

export function startWeightsTab() {
  stage.start();
  renderTab("weights", draw);
  // A finger chooses by tapping, since one that moves is scrolling, and its choice stays when it lifts.
  stage.host.onclick = chooseNearest;
  stage.host.onpointermove = (event) => event.pointerType === "mouse" && chooseNearest(event);
  stage.host.onpointerleave = (event) => event.pointerType === "mouse" && pointAt(null);
  stage.host.onkeydown = chooseByKey;
}
