/** The conventions of some courses and books. An exercise's own start, limits and answer are not among them. */
/** @import {Settings} from "../ui/boot.js" */
/** @import {Scene} from "./types.js" */
import { boot } from "../ui/boot.js";
import { userState } from "./borrowing.js";
import { resolveConflicts } from "./setting-conflicts.js";

/** @type {(keyof Settings)[]} Every course sets all of these, so that nothing is left over from the one before. */
export const CONVENTIONS = ["order", "zero", "margin", "update", "rate", "x0", "learn_bias"];

/** @type {Record<string, Partial<Settings>>} Where each departs from the defaults. */
export const COURSES = {
  berkeley: { zero: "positive" },
  caltech: { order: "random" },
  li_hang: {},
  lin: { zero: "negative" },
  mit: {},
  mit_origin: { x0: 0 },
  negnevitsky: { zero: "positive", rate: 0.1, learn_bias: false },
  raschka: { zero: "positive", rate: 0.2 },
};

/** @param {string} course @returns {Partial<Settings>} */
export const conventionsOf = (course) => ({
  ...Object.fromEntries(CONVENTIONS.map((name) => [name, boot.defaults[name]])),
  ...COURSES[course],
});

/** @param {string} course @param {Settings} settings */
export const followsCourse = (course, settings) =>
  CONVENTIONS.every((name) => settings[name] === conventionsOf(course)[name]);

/** New points begin with the chosen course's conventions. @param {Scene} scene @returns {Scene} */
export function withChosenCourse(scene) {
  const { course } = userState().scene;
  return course
    ? { ...scene, course, settings: resolveConflicts({ ...scene.settings, ...COURSES[course] }).settings }
    : scene;
}

/** The defaults for those settings that are still as the scene's course made them. @param {Scene} scene @returns {Partial<Settings>} */
export function defaultsAfterCourse({ course = "", settings }) {
  const setByCourse = CONVENTIONS.filter((name) => settings[name] === COURSES[course]?.[name]);
  return Object.fromEntries(setByCourse.map((name) => [name, boot.defaults[name]]));
}
