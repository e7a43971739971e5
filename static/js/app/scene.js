/** Facts about a scene and its settings. */
/** @import {Settings} from "../ui/boot.js" */
/** @import {Scene, Source} from "./types.js" */
import { featuresOf } from "../math/features.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { positionOf } from "../ui/classes.js";
import { defaultsFor, productsOf } from "./declarations.js";

/** A feature without a header is named after its column in the file. LIBSVM's have no column, and keep their indexes. @param {Source} source */
function namesInFile({ columns, layout }) {
  const { label = null, header = null, features = [] } = { ...layout };
  return columns.map((name, i) =>
    label === null || header?.[features[i]] ? name : t("data.column", { n: features[i] + 1 }),
  );
}

/** @param {Partial<Omit<Scene, "settings">> & {settings?: Partial<Settings>}} parts @returns {Scene} */
export function newScene(parts) {
  const blank = { x: [], y: [], carried: null, name: null, maker: null, source: null };
  const settings = { ...defaultsFor({ ...boot.defaults, ...parts.settings }), ...parts.settings };
  const whole = parts.x?.length && !settings.classes ? withWholeStart(settings, parts.x[0].length) : settings;
  return withClasses({ ...blank, ...parts, settings: whole });
}

/**
 * Make the labels, the learner and the number of classes agree, after one of them has changed. Two classes are labelled −1
 * and +1. The multiclass learner's are labelled by position, and `settings.classes` lists them. A new class starts at 0.
 * @param {Scene} scene @returns {Scene}
 */
export function withClasses(scene) {
  const { y, settings, source, carried } = scene;
  const highest = y.reduce((most, label) => Math.max(most, label), 1);
  if (settings.learner !== "multiclass" && highest === 1) {
    if (!settings.classes) return scene;
    return { ...scene, y: y.map((label) => label || -1), settings: { ...settings, classes: null } };
  }
  const count = Math.max(highest + 1, source?.classes?.length ?? 0);
  const size = weightCount(scene);
  /** One list, with each bias in it. A list of any other length is left for the server to refuse. @param {number[]} w */
  function resized(w) {
    const flat = w.flat();
    const given = flat.length / (settings.classes?.length ?? count); // for each class
    if (given !== size && !(given === size - 1 && settings.x0 === 0)) return w;
    /** @param {number} k */
    const row = (k) => [...Array(size).fill(0), ...flat.slice(k * given, (k + 1) * given)].slice(-size);
    return [...Array(count).keys()].flatMap(row);
  }
  const classes = settings.classes?.length === count ? settings.classes : [...Array(count).keys()];
  return {
    ...scene,
    y: y.includes(-1) ? y.map(positionOf) : y,
    settings: {
      ...settings,
      learner: settings.learner ?? "multiclass",
      classes,
      start: Array.isArray(settings.start) ? resized(settings.start) : settings.start,
    },
    carried: carried && resized(carried),
  };
}

/** @param {Scene} scene */
export const classCount = (scene) => scene.settings.classes?.length ?? 2;

/** How many weights score one sample, the bias among them. @param {Scene} scene */
export const weightCount = (scene) => 1 + dimension(scene) + products(scene).length;

/** A start may leave out a bias that is off, but the page always works with it. @param {Settings} settings @param {number} features */
export function withWholeStart(settings, features) {
  const { start, x0, transform } = settings;
  const lacksBias =
    x0 === 0 && Array.isArray(start) && start.length === features + productsOf(transform, features).length;
  return lacksBias ? { ...settings, start: [0, ...start] } : settings;
}

/** @param {Scene} scene */
export const dimension = (scene) => scene.x[0]?.length ?? 2;

/** @param {Scene} scene */
export const products = (scene) => productsOf(scene.settings.transform, dimension(scene));

/** @param {Scene} scene */
export const isCurved = (scene) => products(scene).length > 0;

/** Too many features for the plot to show as they are. @param {Scene} scene */
export const isProjected = (scene) => dimension(scene) > 2;

/** Does the plot show the plane in which the weights live? @param {Scene} scene */
export const isPlanar = (scene) => dimension(scene) <= 2 && !isCurved(scene);

/** @param {Scene} scene */
export const columnNames = (scene) =>
  scene.source ? namesInFile(scene.source) : Array.from({ length: dimension(scene) }, (_, i) => `x${i + 1}`);

/** Row n as the algorithm sees it. @param {Scene} scene @param {number} n */
export const features = (scene, n) => featuresOf(scene.x[n], scene.settings.x0, products(scene));

/** @type {WeakMap<Scene, number[][]>} */
const tables = new WeakMap();

/** Every row's features, worked out once for each scene. @param {Scene} scene */
export function allFeatures(scene) {
  const table = tables.get(scene) ?? scene.y.map((_, n) => features(scene, n));
  tables.set(scene, table);
  return table;
}

/** @type {number[][]} One array for each size, so that views see no change where there is none. */
const zeros = [];

/** @type {WeakMap<Scene, number[]>} Only the server can work out least squares, so that start comes with the run. */
export const leastSquaresStarts = new WeakMap();

/** @param {Scene} scene @returns {number[]} */
export function startOf(scene) {
  const size = weightCount(scene);
  const start = scene.carried ?? leastSquaresStarts.get(scene) ?? scene.settings.start;
  zeros[size] ??= Array(size).fill(0);
  return Array.isArray(start) && start.length === size ? start : zeros[size];
}

/** Drop the rows that the student chose to correct. They are valid only for the points and start that they were chosen with. @param {Settings} settings @returns {Settings} */
export const withoutPicks = (settings) => (settings.first_picks ? { ...settings, first_picks: null } : settings);

/** The scene from its own start, without any weights carried over from before an edit. @param {Scene} scene @returns {Scene} */
export const fromOwnStart = (scene) =>
  scene.carried ? { ...scene, carried: null, settings: withoutPicks(scene.settings) } : scene;

/** The body of a request for the scene's run. @param {Scene} scene */
export const runRequest = ({ x, y, settings, carried }) => ({ x, y, ...settings, start: carried ?? settings.start });

/** What the verdict depends on. @param {Scene} scene */
export const verdictInputs = ({ x, y, settings }) => [x, y, settings.x0, settings.transform, settings.classes];
