/** The lesson, as an activity: which screen is open, its link, and where the student left off. */
import { navigateTo } from "../../app/activities.js";
import { showBorrowed } from "../../app/borrowing.js";
import { startLighting } from "../../plot/lighting.js";
import { overridePlot } from "../../plot/overrides.js";
import { editAddress } from "../../ui/address.js";
import { LatestRequest } from "../../ui/async.js";
import { t } from "../../ui/catalogue.js";
import { attempt, notify } from "../../ui/notice.js";
import { listen } from "../../ui/reactive.js";
import { sharedStorage } from "../../ui/storage.js";
import { hideScreen, showScreen, startFrame } from "./frame.js";
import { furtherChapterAt, furtherScreens, loadFurtherChapter } from "./further.js";
import { dragPoints, fetchScenes, runPostponed } from "./screen-parts.js";
import { SCREENS } from "./script.js";

const PLACE = "perceptron-lab.lesson";

let number = 1;
const loading = new LatestRequest();

/** @param {number} wanted */
const exists = (wanted) => SCREENS[wanted - 1] !== undefined || furtherChapterAt(wanted) !== undefined;

/** The place is kept by the screen's name. A further chapter's names are unknown until it loads, so there it is the number. */
function leftOffAt() {
  const place = sharedStorage.get(PLACE);
  return SCREENS.findIndex(({ make }) => make.name === place) + 1 || (exists(Number(place)) ? Number(place) : number);
}

/** @param {URLSearchParams | null} address */
function screenAskedFor(address) {
  const asked = Number(address?.get("learn"));
  return exists(asked) ? asked : leftOffAt();
}

/** @param {number} wanted */
function goToScreen(wanted) {
  loading.cancel();
  const make = SCREENS[wanted - 1]?.make ?? furtherScreens.get(wanted);
  if (!make) {
    const load = () => loadFurtherChapter(wanted);
    attempt(() => loading.run(load, () => goToScreen(wanted)));
    return;
  }
  number = wanted;
  const screen = make(goToScreen);
  showBorrowed(screen.moment);
  overridePlot({ ...screen.overrides, presses: [dragPoints, ...(screen.overrides.presses ?? [])] });
  showScreen(screen, make.name, number, goToScreen);
  navigateTo(link());
  sharedStorage.set(PLACE, furtherScreens.has(number) ? String(number) : make.name);
}

export function start() {
  listen(runPostponed);
  startFrame();
  startLighting();
}

/** @param {URLSearchParams | null} address */
export const prepare = (address) =>
  Promise.all([fetchScenes(["first", "xor"]), loadFurtherChapter(screenAskedFor(address))]);

/** @param {URLSearchParams | null} address */
export function open(address) {
  const asked = address?.get("learn");
  if (asked && !exists(Number(asked))) notify([t("lesson.no_such_screen", { asked })]);
  const wanted = screenAskedFor(address);
  if (address) editAddress((url) => Object.assign(url, { hash: `learn=${wanted}` }));
  goToScreen(wanted);
}

export function leave() {
  loading.cancel();
  hideScreen();
  overridePlot({});
}

export const link = () => `learn=${number}`;
