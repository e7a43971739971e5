/** What the screens are made from: their points, the Playground's marks and presses, and a few kinds of line. */
/** @import {Moment} from "../../app/types.js" */
/** @import {Point} from "../../math/types.js" */
/** @import {Handler} from "../../plot/press-types.js" */
/** @import {Marks, MarkSource} from "../../plot/traces.js" */
/** @import {Settings} from "../../ui/boot.js" */
/** @import {Values} from "../../ui/catalogue.js" */
import { fetchBuiltInScene } from "../../app/datasets.js";
import { modelOnScreen } from "../../app/playback.js";
import { currentRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { handleMarks } from "../../learners/perceptron/arrow-handle.js";
import { runMarks } from "../../learners/perceptron/run-marks.js";
import { isWrong } from "../../learners/perceptron/scores.js";
import { about } from "../../math/numerals.js";
import { arrow } from "../../math/shapes.js";
import { editPoints } from "../../plot/editing.js";
import { focusMarks } from "../../plot/focus-marks.js";
import { markers, solid } from "../../plot/traces.js";
import { notation, rich, t } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";

/** @type {Record<string, Moment>} */
const scenes = {};

/** Fetch these built-in scenes, for `sceneOf`. @param {string[]} names */
export const fetchScenes = (names) =>
  Promise.all(
    names.map(async (name) => {
      scenes[name] ??= await fetchBuiltInScene(name);
    }),
  );

/** A built-in scene with these settings. @param {string} name @param {Partial<Settings>} settings @returns {Moment} */
export function sceneOf(name, settings = {}, step = 0) {
  const { scene, view } = scenes[name];
  return { scene: { ...scene, settings: { ...scene.settings, ...settings } }, view, step };
}

/** The rows that these weights get wrong. */
export const wrongRows = (weights = modelOnScreen()) =>
  [...state.scene.y.keys()].filter((n) => isWrong(state.scene, weights, n));

/** @param {number} row @returns {Point} */
export const pointOf = (row) => [state.scene.x[row][0], state.scene.x[row][1]];

/** @type {Handler} Of the editing tools, only the drag. */
export function dragPoints(press) {
  const { drag } = editPoints(press);
  return drag ? { drag } : {};
}

/** @param {(row: number) => unknown} pick @returns {Handler} */
export const onPick =
  (pick) =>
  ({ row }) =>
    row === null ? {} : { tap: () => void pick(row) };

/** @type {{scene: unknown, action: () => unknown} | null} */
let postponed = null;

/** Do `action` once the run has arrived, unless the scene changes first. @param {() => unknown} action */
export function onceRunIsHere(action) {
  postponed = { scene: state.scene, action };
  runPostponed();
}

export function runPostponed() {
  if (!postponed || !currentRun()) return;
  const { scene, action } = postponed;
  postponed = null;
  if (scene === state.scene) action();
}

/** Gives the row that was touched last, which stays when the pointer moves on to the words. */
export function lastTouched() {
  /** @type {number | null} */
  let row = null;
  return () => {
    row = (state.held !== null && state.held >= 0 ? state.held : state.pointed) ?? row;
    return row;
  };
}

/** @param {MarkSource} source @param {(marks: Marks) => Partial<Marks>} edit @returns {MarkSource} */
export const edited = (source, edit) => ({
  ...source,
  marks(view, pixel) {
    const marks = source.marks(view, pixel);
    return { ...marks, ...edit(marks) };
  },
});

/** The Playground's marks, before the small numbers on w and x have been explained. */
export const unnumberedRun = edited(runMarks, ({ labels }) => ({
  labels: labels?.map((label) => ({ ...label, index: "" })),
}));

/** The point under the pointer and the keyboard's cursor, with the lesson's keys and no readout. */
export const cursorMarks = edited(focusMarks, () => ({
  notes: [state.cursor && t("lesson.keys", { at: state.cursor.map(about).join(", ") })],
}));

/** The handle on w, with its invitation until it has been used. */
export const invitingHandle = edited(handleMarks, ({ traces: [{ x, y }] }) => {
  /** @type {Point} */
  const tip = [Number(x[0]), Number(y[0])];
  return {
    labels: x.length && !state.past.length ? [{ from: tip, to: tip, text: t("lesson.drag_me"), colour: "accent" }] : [],
  };
});

/** One point, lit and drawn as the vector x. @param {() => number | null} which @returns {MarkSource} */
export const chosenMarks = (which) => ({
  marks(_view, pixel) {
    const row = which();
    const at = row === null ? [] : [pointOf(row)];
    return {
      traces: [
        markers("chosen", at, "circle-open", "glow", 25, 9),
        solid("vector", at.length ? arrow([0, 0], at[0], 11 * pixel) : [], "ink", 1),
      ],
      labels: at.map((to) => ({ from: [0, 0], to, letter: "x", colour: "ink" })),
      notes: [],
    };
  },
});

/** A paragraph from the lesson's sentences. @param {string} key @param {Values} [values] */
export const paragraph = (key, values) => make("p", {}, rich(`lesson.${key}`, values));

/** A card of formulas, one to a line. @param {string[]} lines In the catalogue's notation. @param {Values} [values] */
export const formulas = (lines, values) =>
  make("div", { className: "formulas math" }, ...lines.map((line) => make("p", {}, notation(line, values))));

/** @param {...HTMLElement} children */
export const controls = (...children) => make("div", { className: "controls" }, ...children);
