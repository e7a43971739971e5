/** The chart of mistakes against updates, with Pocket's best-so-far staircase. */
/** @import {Run} from "../model/types.js" */
/** @import {Series} from "../ui/chart.js" */
import { goTo } from "../model/playback.js";
import { improved, isPocket } from "../model/scene.js";
import { currentRun, waiting } from "../model/selectors.js";
import { state, view } from "../model/store.js";
import { Chart } from "../ui/chart.js";
import { byId } from "../ui/dom.js";

/** @param {Run} run @returns {Series[]} */
function series(run) {
  const mistakes = run.states.map((now) => now.mistakes);
  const working = { kind: "actual", values: mistakes };
  if (!isPocket(run)) return [working];
  return [
    working,
    { kind: "pocket", shape: "stairs", values: run.states.map((now) => mistakes[now.pocket_t]) },
    { kind: "pocket", shape: "dots", values: mistakes.map((count, t) => (improved(run, t) ? count : NaN)) },
  ];
}

export function startMistakesChart() {
  const chart = new Chart(byId("mistakes-chart"), goTo);
  view(
    () => [currentRun(), state.failure],
    () => {
      if (waiting()) return;
      const run = currentRun();
      chart.draw(run ? series(run) : []);
      byId("mistakes-legend").hidden = !run || !isPocket(run);
    },
  );
  view(
    () => [state.step, state.run],
    () => chart.seek(state.step),
  );
}
