/** The slider for the width of a Gaussian kernel's bumps. It shows where the run ends with each width. */
import { AT_START } from "../../app/playback.js";
import { isAwaitingRun } from "../../app/selectors.js";
import { change, state } from "../../app/store.js";
import { undoPoint } from "../../app/undo.js";
import { bumpRadius, extent, gammaOfWidth } from "../../math/bump-widths.js";
import { remember } from "../../math/memo.js";
import { about } from "../../math/numerals.js";
import { t } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";
import { observable, render } from "../../ui/reactive.js";

const extentOf = remember(extent);

/** The slider's positions are powers of ten, by which the samples' extent is multiplied. */
export function widthSlider() {
  const slider = make("input", { type: "range", min: -1.4, max: 0, step: 0.05 });
  const shown = make("output", { ariaHidden: "true" });
  const label = make("label", { className: "slider width" }, t("kernel.width"), slider, shown);
  const [local, changeLocal] = observable({ wanted: /** @type {number | null} */ (null) });
  let [isSliding, beginsEdit] = [false, false];

  slider.oninput = () => {
    beginsEdit ||= !isSliding;
    isSliding = true;
    changeLocal({ wanted: gammaOfWidth(extentOf(state.scene.x) * 10 ** slider.valueAsNumber) });
  };
  slider.onchange = () => {
    isSliding = false;
  };

  function applyWanted() {
    if (local.wanted === null) return;
    const scene = { ...state.scene, settings: { ...state.scene.settings, gamma: local.wanted } };
    change({ ...(beginsEdit && undoPoint()), ...AT_START, scene, step: Number.MAX_SAFE_INTEGER });
    beginsEdit = false;
    changeLocal({ wanted: null });
  }

  // Each width's run is drawn before the next is asked for. Otherwise a steady slide would cancel them all.
  render(() => local.wanted !== null && !isAwaitingRun() && setTimeout(applyWanted));
  render(() => {
    const width = 2 * bumpRadius(local.wanted ?? state.scene.settings.gamma);
    shown.value = slider.ariaValueText = about(Number(width.toPrecision(2)));
    if (local.wanted === null) slider.value = String(Math.log10(width / extentOf(state.scene.x)));
  });
  return label;
}
