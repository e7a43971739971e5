/** The lesson, as an activity: which screen is open, its link, and where the learner left off. */
import { visit } from "../../app/activities.js";
import { showBorrowed } from "../../app/borrowing.js";
import { loadPart } from "../../app/on-demand.js";
import { startLighting } from "../../plot/lighting.js";
import { overridePlot } from "../../plot/overrides.js";
import { isEmbedded, readdress } from "../../ui/address.js";
import { t } from "../../ui/catalogue.js";
import { notify } from "../../ui/notice.js";
import { hideScreen, showScreen } from "./frame.js";
import { dragPoints, fetchScenes } from "./kit.js";
import { SCREENS } from "./script.js";

const PLACE = "perceptron-lab.lesson";

let number = 1;

/** @param {number} wanted */
const exists = (wanted) => SCREENS[wanted - 1] !== undefined;

/** The place is kept by the screen's name, which outlasts a change of the numbering. */
function leftOffAt() {
  try {
    const name = isEmbedded ? null : localStorage.getItem(PLACE);
    return SCREENS.findIndex(({ make }) => make.name === name) + 1 || number;
  } catch {
    return number; // the browser is set to refuse storage
  }
}

/** @param {number} wanted */
function goToScreen(wanted) {
  number = wanted;
  const { make } = SCREENS[number - 1];
  const screen = make();
  showBorrowed(screen.moment);
  overridePlot({ ...screen.overrides, presses: [dragPoints, ...(screen.overrides.presses ?? [])] });
  showScreen(screen, number, goToScreen);
  visit(link());
  try {
    if (!isEmbedded) localStorage.setItem(PLACE, make.name);
  } catch {} // as above
}

export const prepare = () => Promise.all([fetchScenes(), ...["proof", "modes"].map(loadPart)]);

/** @param {URLSearchParams | null} address */
export function open(address) {
  const asked = address?.get("learn");
  if (asked && !exists(Number(asked))) notify([t("lesson.no_such_screen", { asked, count: SCREENS.length })]);
  const wanted = exists(Number(asked)) ? Number(asked) : leftOffAt();
  if (address) readdress((url) => Object.assign(url, { hash: `learn=${wanted}` }));
  startLighting();
  goToScreen(wanted);
}

export function leave() {
  hideScreen();
  overridePlot({});
}

export const link = () => `learn=${number}`;
