/** The lesson, as an activity: which screen is open, its link, and where the student left off. */
import { navigateTo } from "../../app/activities.js";
import { showBorrowed } from "../../app/borrowing.js";
import { startLighting } from "../../plot/lighting.js";
import { overridePlot } from "../../plot/overrides.js";
import { editAddress } from "../../ui/address.js";
import { t } from "../../ui/catalogue.js";
import { notify } from "../../ui/notice.js";
import { listen } from "../../ui/reactive.js";
import { sharedStorage } from "../../ui/storage.js";
import { hideScreen, showScreen, startFrame } from "./frame.js";
import { dragPoints, fetchScenes, runPostponed } from "./screen-parts.js";
import { SCREENS } from "./script.js";

const PLACE = "perceptron-lab.lesson";

let number = 1;

/** @param {number} wanted */
const exists = (wanted) => SCREENS[wanted - 1] !== undefined;

/** The place is kept by the screen's name, which outlasts a change of the numbering. */
const leftOffAt = () => SCREENS.findIndex(({ make }) => make.name === sharedStorage.get(PLACE)) + 1 || number;

/** @param {number} wanted */
function goToScreen(wanted) {
  number = wanted;
  const { make } = SCREENS[number - 1];
  const screen = make();
  showBorrowed(screen.moment);
  overridePlot({ ...screen.overrides, presses: [dragPoints, ...(screen.overrides.presses ?? [])] });
  showScreen(screen, number, goToScreen);
  navigateTo(link());
  sharedStorage.set(PLACE, make.name);
}

export function start() {
  listen(runPostponed);
  startFrame();
  startLighting();
}

export const prepare = fetchScenes;

/** @param {URLSearchParams | null} address */
export function open(address) {
  const asked = address?.get("learn");
  if (asked && !exists(Number(asked))) notify([t("lesson.no_such_screen", { asked, count: SCREENS.length })]);
  const wanted = exists(Number(asked)) ? Number(asked) : leftOffAt();
  if (address) editAddress((url) => Object.assign(url, { hash: `learn=${wanted}` }));
  goToScreen(wanted);
}

export function leave() {
  hideScreen();
  overridePlot({});
}

export const link = () => `learn=${number}`;
