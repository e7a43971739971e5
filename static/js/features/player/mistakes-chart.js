/** The chart of mistakes against the updates seen so far, with Pocket's best-so-far staircase. */
/** @import {Run} from "../../app/types.js" */
/** @import {Series} from "../../ui/chart.js" */
import { improved, isPocket } from "../../app/answers.js";
import { furthestStepSeen, goTo, settledStep } from "../../app/playback.js";
import { renderRun } from "../../app/rendering.js";
import { currentRun } from "../../app/selectors.js";
import { Chart } from "../../ui/chart.js";
import { byId } from "../../ui/dom.js";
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

export function startMistakesChart() {
  const chart = new Chart(byId("mistakes-chart"), goTo);
  renderRun(() => {
    const run = currentRun();
    chart.draw(run ? series(run) : [], run?.updates ?? 0);
    byId("mistakes-legend").hidden = !run || !isPocket(run);
  });
  render(() => chart.seek(settledStep()));
}
