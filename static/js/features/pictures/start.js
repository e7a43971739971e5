/** The offer to show the samples as pictures. What draws them loads when it is first accepted. */
import { currentLearner } from "../../app/learner.js";
import { onDemand } from "../../app/on-demand.js";
import { dimension } from "../../app/scene.js";
import { change, state } from "../../app/store.js";
import { undoPoint } from "../../app/undo.js";
import { t } from "../../ui/catalogue.js";
import { byId, fill, make } from "../../ui/dom.js";
import { attemptInBackground } from "../../ui/notice.js";
import { render, watch } from "../../ui/reactive.js";

const FEWEST_PIXELS = 9;

export const loadPictures = onDemand(["pictures"], () => import("./pictures.js"));

/** The widths that so many pixels can have, the squarest first. @param {number} pixels */
function widthsOf(pixels) {
  const widths = [...Array(pixels).keys()].filter((width) => width > 1 && pixels % width === 0);
  return pixels < FEWEST_PIXELS ? [] : widths.sort((a, b) => a + pixels / a - (b + pixels / b));
}

/** The run is the same, so it stays on screen. @param {number | undefined} picture_width */
function showWidth(picture_width) {
  const { run, loaded, scene: before } = state;
  const scene = { ...before, picture_width };
  change({
    ...undoPoint(),
    scene,
    loaded: loaded === before ? scene : loaded,
    run: run?.scene === before ? { ...run, scene } : run,
  });
}

export function startPictures() {
  const [box, sizes] = [make("input", { type: "checkbox" }), make("select", { ariaLabel: t("pictures.size") })];
  const offer = make("div", { className: "spread" }, make("label", {}, box, " ", t("pictures.offer")), sizes);
  byId("source-note").after(offer);
  box.onchange = sizes.onchange = () => showWidth(box.checked ? Number(sizes.value) : undefined);
  render(() => {
    const [{ picture_width }, pixels] = [state.scene, dimension(state.scene)];
    const widths = widthsOf(pixels);
    fill(sizes, ...widths.map((value) => make("option", { value }, `${value} × ${pixels / value}`)));
    sizes.value = String(picture_width ?? widths[0]);
    box.checked = Boolean(picture_width);
    sizes.hidden = !picture_width;
    offer.hidden = (widths.length === 0 && !picture_width) || !currentLearner().offers.includes("pictures");
  });
  watch(
    () => state.scene.picture_width,
    (width) => width && attemptInBackground(loadPictures),
  );
}
