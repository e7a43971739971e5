/** The kernel perceptron's controls, under the player: the width of its bumps, and new points to try it on. */
/** @import {NewPoints} from "./new-points.js" */
import { dimension } from "../../app/scene.js";
import { currentSettings } from "../../app/selectors.js";
import { ask } from "../../app/service.js";
import { change, state } from "../../app/store.js";
import { hasBumps } from "../../math/kernels.js";
import { addMarks } from "../../plot/main-plot.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { all, make } from "../../ui/dom.js";
import { attemptInBackground } from "../../ui/notice.js";
import { derived, observable, render, watch } from "../../ui/reactive.js";
import { newPointMarks } from "./new-points.js";
import { widthSlider } from "./width.js";

const [local, changeLocal] = observable({ bySource: /** @type {Record<string, NewPoints>} */ ({}) });

const isKernel = derived(() => currentSettings().learner === "kernel");

/** The request for more points like the scene's, as JSON, if its source is known. */
const source = derived(() => {
  const { name, maker } = state.scene;
  if (name && boot.generated_scenes.includes(name)) return JSON.stringify({ scene: name });
  return maker && dimension(state.scene) === 2 ? JSON.stringify({ line: maker }) : "";
});

const wantedSource = derived(() => (isKernel() && state.show.new_points ? source() : ""));

/** @param {string} wanted */
async function fetchPoints(wanted) {
  if (!wanted || local.bySource[wanted]) return;
  const points = await ask("new_points", JSON.parse(wanted));
  changeLocal({ bySource: { ...local.bySource, [wanted]: points } });
}

export function start() {
  const [width, box] = [widthSlider(), make("input", { type: "checkbox" })];
  const newPoints = make("label", { title: t("kernel.new.help") }, box, " ", t("kernel.new.show"));
  const row = make("div", { id: "kernel-controls" }, width, newPoints);
  box.onchange = () => change({ show: { ...state.show, new_points: box.checked } });
  all(".transport")[0].append(row);
  render(() => {
    [width.hidden, newPoints.hidden, box.checked] = [!hasBumps(currentSettings()), !source(), state.show.new_points];
    row.hidden =
      !isKernel() || state.page === "learn" || state.presenting !== null || (width.hidden && newPoints.hidden);
  });
  watch(wantedSource, (wanted) => attemptInBackground(() => fetchPoints(wanted)));
  addMarks({
    marks() {
      const points = local.bySource[wantedSource()];
      return points ? newPointMarks(points) : { traces: [], notes: [] };
    },
  });
}
