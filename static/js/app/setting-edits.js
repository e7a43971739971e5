/** The actions that change the settings, the start among them. */
/** @import {Settings} from "../ui/boot.js" */
/** @import {Moment, Scene} from "./types.js" */
import { exact } from "../math/numerals.js";
import { t } from "../ui/catalogue.js";
import { conventionsOf, withoutCourse } from "./courses.js";
import { changedSettings } from "./declarations.js";
import { currentLearner } from "./learner.js";
import { reconciled } from "./needs.js";
import { REWOUND } from "./playback.js";
import { withoutPicks } from "./scene.js";
import { ARROW, change, state } from "./store.js";
import { recorded } from "./undo.js";

/** These leave every score as it was, so the rows that were chosen are still mistakes at their turns. */
const SPARE_THE_PICKS = ["algorithm", "order", "seed", "patience", "max_updates"];

/** @param {Settings} settings */
function startingAnew(settings, keepsPicks = false) {
  const { scene } = state;
  return { ...scene, settings: keepsPicks && !scene.carried ? settings : withoutPicks(settings), carried: null };
}

/** @param {string} setting @param {string} text */
export const remarkOn = (setting, text) => ({ setting, text, isRefusal: false });

/** @type {WeakMap<Scene, {setting: string, future: Moment[]}>} The scenes that a change of settings made. */
const tried = new WeakMap();

/** Other settings give way to these, with a remark. @param {Partial<Settings>} changes @param {Partial<Scene>} [besides] */
export function changeSettings(changes, besides) {
  const { settings, remarks } = reconciled({ ...state.scene.settings, ...changes });
  const start = currentLearner().resizeStart?.(state.scene, settings) ?? null;
  const names = Object.keys(changes);
  const keepsPicks = names.every((name) => SPARE_THE_PICKS.includes(name));
  const scene = { ...startingAnew({ ...settings, start }, keepsPicks), ...besides };
  const setting = remarks.length > 0 ? names[0] : "start";
  if (start && String(start) !== String(settings.start))
    remarks.push(t("remark.start", { start: start.map(exact).join(", ") }));
  const remark = remarks.length > 0 ? remarkOn(setting, remarks.join(" ")) : null;
  tried.set(scene, { setting: names[0], future: state.future });
  change({ ...recorded(), ...REWOUND, scene, remark });
}

/** Choose a course, or none. The run is left alone if no setting has to change. @param {string | undefined} course */
export function followCourse(course) {
  const { scene } = state;
  const changes = course ? conventionsOf(course) : withoutCourse(scene);
  if (changedSettings({ ...scene.settings, ...changes }, scene.settings).length > 0)
    changeSettings(changes, { course });
  else change({ ...recorded(), scene: { ...scene, course } });
}

/** Take back the change of settings that the server has just refused, if it was one. @param {string} text The reason. */
export function withdrawSettings(text) {
  const [attempt, before] = [tried.get(state.scene), state.past.at(-1)];
  if (!attempt || !before) return false;
  const { setting, future } = attempt;
  change({ ...REWOUND, ...before, past: state.past.slice(0, -1), future, remark: { setting, text, isRefusal: true } });
  return true;
}

/** @param {number[]} w */
export function moveStart(w) {
  change({ ...recorded(), ...REWOUND, scene: startingAnew({ ...state.scene.settings, start: w }) });
}

/** Move the held start further, as part of the edit that began the drag. @param {number[]} w */
export function dragStart(w) {
  const { settings } = state.scene;
  if (state.held === ARROW && String(w) !== String(settings.start))
    change({ scene: startingAnew({ ...settings, start: w }) });
}
