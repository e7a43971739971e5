/** The chart of mistakes against the updates seen so far, with Pocket's best-so-far staircase. A learner may chart its error by pass instead. */
/** @import {Run} from "../../app/types.js" */
/** @import {Series} from "../../ui/chart.js" */
import { improved, isPocket } from "../../app/answers.js";
import { learnerOf } from "../../app/learner.js";
import { furthestStepSeen, goTo, settledStep } from "../../app/playback.js";
import { renderRun } from "../../app/rendering.js";
import { currentRun } from "../../app/selectors.js";
import { t } from "../../ui/catalogue.js";
import { Chart } from "../../ui/chart.js";
import { byId, fill } from "../../ui/dom.js";
import { render } from "../../ui/reactive.js";

/** @param {Run} run @returns {Series[]} */
function series(run) {
  const seen = run.states.slice(0, furthestStepSeen() + 1);
  const mistakes = seen.map((now) => now.mistakes);
  const working = { kind: "actual", values: mistakes };
  if (!isPocket(run))
    return [
      working,
      { kind: "actual", shape: "dots", values: mistakes.map((count, t) => (t === seen.length - 1 ? count : NaN)) },
    ];
  return [
    working,
    { kind: "pocket", shape: "stairs", values: seen.map((now) => mistakes[now.pocket_t]) },
    { kind: "pocket", shape: "dots", values: mistakes.map((count, t) => (improved(run, t) ? count : NaN)) },
  ];
}

function errorChart() {
  const run = currentRun();
  return run && learnerOf(run.scene).errorChart?.(run);
}

/** How many updates one unit across the chart stands for. */
const updatesInAUnit = () => errorChart()?.updatesInAPass ?? 1;

/** @param {number[]} byPass @returns {Series[]} */
function errorSeries(byPass) {
  const values = [NaN, ...byPass.slice(0, Math.floor(furthestStepSeen() / updatesInAUnit()))]; // passes count from 1
  const latest = values.map((error, pass) => (pass === values.length - 1 ? error : NaN));
  return [
    { kind: "actual", values },
    { kind: "actual", shape: "dots", values: latest },
  ];
}

export function startMistakesChart() {
  const chart = new Chart(byId("mistakes-chart"), (unit) => goTo(unit * updatesInAUnit()));
  renderRun(() => {
    const [run, errors] = [currentRun(), errorChart()];
    if (errors) chart.draw(errorSeries(errors.byPass), errors.byPass.length);
    else chart.draw(run ? series(run) : [], run?.updates ?? 0);
    chart.host.ariaLabel = errors?.title ?? t("mistakes.title");
    fill(byId("mistakes-title"), chart.host.ariaLabel);
    byId("mistakes-legend").hidden = !run || !isPocket(run);
  });
  render(() => chart.seek(settledStep() / updatesInAUnit()));
}
