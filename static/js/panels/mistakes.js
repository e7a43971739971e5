/** The chart of mistakes against updates, with Pocket's best-so-far staircase. */
import { improved, isPocket } from "../model/scene.js";
import { currentRun, state, view, waiting } from "../model/store.js";
import { Chart } from "../ui/chart.js";
import { byId } from "../ui/dom.js";

/** @param {import("../model/types.js").Run} run @returns {import("../ui/chart.js").Series[]} */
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

export function startMistakes() {
  const chart = new Chart(byId("mistakes-chart"));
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
