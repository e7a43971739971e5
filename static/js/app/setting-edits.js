/** The actions that change the settings, the start among them. */
/** @import {Settings} from "../ui/boot.js" */
/** @import {Moment, Scene} from "./types.js" */
import { exact } from "../math/numerals.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { conventionsOf, defaultsAfterCourse } from "./courses.js";
import { changedSettings } from "./declarations.js";
import { currentLearner } from "./learner.js";
import { AT_START } from "./playback.js";
import { withClasses, withoutPicks } from "./scene.js";
import { resolveConflicts } from "./setting-conflicts.js";
import { ARROW_TIP, change, state } from "./store.js";
import { undoPoint } from "./undo.js";

/** These settings change no score, so the rows that the student chose to correct are still mistakes when their turns come. */
const KEEP_THE_PICKS = ["algorithm", "order", "seed", "patience", "max_updates"];

/** @param {Settings} settings */
function restartedWith(settings, keepsPicks = false) {
  const { scene } = state;
  return { ...scene, settings: keepsPicks && !scene.carried ? settings : withoutPicks(settings), carried: null };
}

/** @param {string} setting @param {string} text */
export const remarkOn = (setting, text) => ({ setting, text, isRefusal: false });

/** @type {WeakMap<Scene, {setting: string, future: Moment[]}>} The scenes that a change of settings made. */
const settingChanges = new WeakMap();

/** Another learner begins with its own defaults, in place of the last one's. @param {Partial<Settings>} changes @returns {Partial<Settings>} */
function learnerDefaults({ learner }) {
  const before = state.scene.settings.learner;
  if (learner === undefined || learner === before) return {};
  const names = /** @type {(keyof Settings)[]} */ (Object.keys(boot.learner_defaults[before ?? ""] ?? {}));
  const restored = Object.fromEntries(names.map((name) => [name, boot.defaults[name]]));
  const [own, { name, settings }] = [boot.learner_defaults[learner ?? ""], state.scene];
  // A built-in scene's low limit would cut short a learner that makes a set number of passes.
  const dropsLimit = own?.epochs && name !== null && settings.max_updates === boot.scenes[name].max_updates;
  return { ...restored, ...own, ...(dropsLimit && { max_updates: null }) };
}

/** Any other setting that conflicts with these goes back to its default, with a remark that says so. @param {Partial<Settings>} changes @param {Partial<Scene>} [besides] */
export function changeSettings(changes, besides) {
  const { settings, remarks } = resolveConflicts({ ...state.scene.settings, ...learnerDefaults(changes), ...changes });
  const changesShape = (settings.learner === "multiclass") !== Boolean(settings.classes);
  const start = changesShape ? null : (currentLearner().resizeStart?.(state.scene, settings) ?? null);
  const names = Object.keys(changes);
  const keepsPicks = names.every((name) => KEEP_THE_PICKS.includes(name));
  const scene = withClasses({ ...restartedWith({ ...settings, start }, keepsPicks), ...besides });
  const setting = remarks.length > 0 ? names[0] : "start";
  if (Array.isArray(start) && String(start) !== String(settings.start))
    remarks.push(t("remark.start", { start: start.map(exact).join(", ") }));
  const remark = remarks.length > 0 ? remarkOn(setting, remarks.join(" ")) : null;
  settingChanges.set(scene, { setting: names[0], future: state.future });
  change({ ...undoPoint(), ...AT_START, scene, remark });
}

/** Choose a course, or none. The run is left alone if no setting has to change. @param {string | undefined} course */
export function followCourse(course) {
  const { scene } = state;
  const changes = course ? conventionsOf(course) : defaultsAfterCourse(scene);
  if (changedSettings({ ...scene.settings, ...changes }, scene.settings).length > 0)
    changeSettings(changes, { course });
  else change({ ...undoPoint(), scene: { ...scene, course } });
}

/** Take back the change of settings that the server has just refused, if it was one. @param {string} text The reason. */
export function revertRefusedSettings(text) {
  const [attempt, before] = [settingChanges.get(state.scene), state.past.at(-1)];
  if (!attempt || !before) return false;
  const { setting, future } = attempt;
  change({ ...AT_START, ...before, past: state.past.slice(0, -1), future, remark: { setting, text, isRefusal: true } });
  return true;
}

/** @param {number[]} w */
export function moveStart(w) {
  change({ ...undoPoint(), ...AT_START, scene: restartedWith({ ...state.scene.settings, start: w }) });
}

/** Move the held start further, as part of the edit that began the drag. @param {number[]} w */
export function dragStart(w) {
  const { settings } = state.scene;
  if (state.held === ARROW_TIP && String(w) !== String(settings.start))
    change({ scene: restartedWith({ ...settings, start: w }) });
}
