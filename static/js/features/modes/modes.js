/** "Watch · You choose · Predict". The last two load when they are first chosen, and each has a card. */
/** @import {Handler} from "../../plot/press-types.js" */
import { isBatch } from "../../app/declarations.js";
import { onDemand } from "../../app/on-demand.js";
import { goTo, isPausedMidUpdate } from "../../app/playback.js";
import { currentMode } from "../../app/selectors.js";
import { hasMeaning } from "../../app/setting-conflicts.js";
import { setMode, state } from "../../app/store.js";
import { editingHandlers } from "../../plot/pointer.js";
import { handlePresses } from "../../plot/presses.js";
import { LatestRequest } from "../../ui/async.js";
import { t } from "../../ui/catalogue.js";
import { all, byId, markPressed, onPress } from "../../ui/dom.js";
import { attempt, attemptInBackground } from "../../ui/notice.js";
import { derived, observable, render, requestFrame, watch } from "../../ui/reactive.js";

/** @typedef {{card: HTMLElement, presses: Handler, begin: () => void}} Mode What a mode's module exports. */

/** @type {Record<string, () => Promise<Mode>>} */
const LOADERS = {
  choose: onDemand(["modes"], () => import("./choose.js")),
  predict: onDemand(["modes"], () => import("./predict.js")),
};
const [loaded, changeLoaded] = observable({ modes: /** @type {Record<string, Mode | undefined>} */ ({}) });
const latest = new LatestRequest();

const phone = matchMedia("(max-width: 760px)");
export const isPhone = derived(() => phone.matches);

/** Do the settings allow this mode? @param {string} mode */
function isAllowedBySettings(mode) {
  const { settings } = state.scene;
  if (mode === "choose") return hasMeaning("first_picks", settings);
  return mode === "watch" || !isBatch(settings);
}

/** @param {string} mode */
const isOffered = (mode) => mode === "watch" || (state.scene.y.length > 0 && isAllowedBySettings(mode));

function drawOffers() {
  for (const option of all("[data-mode]")) {
    const { mode = "" } = option.dataset;
    option.disabled = !isOffered(mode);
    option.title = isAllowedBySettings(mode) ? "" : t(`mode.no_${mode}`);
  }
  if (!isOffered(currentMode())) setMode("watch");
}

/** @param {string} mode */
async function load(mode) {
  if (!LOADERS[mode]) return;
  const module = await LOADERS[mode]();
  changeLoaded({ modes: { ...loaded.modes, [mode]: module } });
}

/** A link or a reload may name a mode that has yet to be loaded. */
async function loadCurrent() {
  try {
    await load(currentMode());
  } catch (error) {
    setMode("watch");
    throw error;
  }
}

/** @param {string} mode */
function enterMode(mode) {
  if (mode === currentMode()) return;
  if (mode !== "watch" || isPausedMidUpdate()) goTo(state.step - Number(isPausedMidUpdate()));
  setMode(mode);
  loaded.modes[mode]?.begin();
}

const currentModule = derived(() => loaded.modes[currentMode()]);

function draw() {
  const act = currentModule();
  markPressed("mode", currentMode());
  document.body.dataset.acting = currentMode();
  byId("act").replaceChildren(...(act ? [act.card] : []));
  handlePresses(act ? () => [act.presses] : editingHandlers);
}

/** On a phone the Step tab is far from the plot. */
function placeCard() {
  if (isPhone()) byId("plot-notes").before(byId("acting"));
  else byId("step-panel").prepend(byId("acting"));
}

export function startModes() {
  onPress("mode", (mode) =>
    attempt(() =>
      latest.run(
        () => load(mode),
        () => enterMode(mode),
      ),
    ),
  );
  phone.addEventListener("change", requestFrame);
  render(placeCard);
  watch(currentMode, () => attemptInBackground(loadCurrent));
  render(draw);
  render(drawOffers);
}
