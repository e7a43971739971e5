/** The test file: held-out samples on which experiments measure error. It is tied to the training points that it was opened for. */
/** @import {Scene} from "../../app/types.js" */
import { userState } from "../../app/borrowing.js";
import { classCount, dimension } from "../../app/scene.js";
import { ask } from "../../app/service.js";
import { change, state } from "../../app/store.js";
import { LatestRequest } from "../../ui/async.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { positionOf } from "../../ui/classes.js";
import { notify } from "../../ui/notice.js";
import { derived, listen } from "../../ui/reactive.js";
import { readTable } from "./data-files.js";

/**
 * @typedef {object} TestFile
 * @property {string} name
 * @property {string} content In base64. It is parsed again for each experiment, whose columns or scaling may differ.
 * @property {number} count The number of samples in it.
 * @property {string[]} notices Messages about how it was read, such as that rows were left out.
 * @property {boolean} [isSwapped] Have the training points' classes changed places since it was opened?
 */

/** @type {WeakMap<number[], TestFile | null>} Keyed by the scene's array of labels, so that Undo restores the test file along with the points. */
const files = new WeakMap();

export const currentTest = derived(() => files.get(userState().scene.y) ?? null);

/** @param {TestFile | null} test @param {Scene} scene */
export function setTest(test, scene = state.scene) {
  files.set(scene.y, test);
  change({}); // `files` is outside the store, so ask for a redraw
}

/** A file's labels as positions among the scene's classes. @param {number[]} y @param {string[]} namesInFile @param {Scene} scene */
function matchedByName(y, namesInFile, scene) {
  const names = scene.source?.classes ?? [...Array(classCount(scene)).keys()].map(String);
  const name = namesInFile.find((one) => !names.includes(one));
  if (name !== undefined) throw new Error(t("experiment.test_class", { name, names: names.join(", ") }));
  return y.map((label) => names.indexOf(namesInFile[positionOf(label)]));
}

/** Parse a test file with the same columns, classes and scaling as the scene's training file. @param {Omit<TestFile, "count" | "notices">} test @param {Scene} scene @param {AbortSignal} [signal] */
export async function readTest({ name, content, isSwapped }, scene, signal) {
  const file = new File([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))], name);
  const { layout, scaling } = scene.source ?? {};
  const expected = dimension(scene);
  const rows = Math.min(boot.limits.samples, Math.floor(boot.limits.cells / expected));
  const needsMatching = !layout && classCount(scene) > 2;
  const options = { rows, incomplete: "drop", ...(needsMatching && { all_classes: "always" }) };
  // A test file has no preview dialog in which to ask the user. So rows that are incomplete or over the limit are dropped, with a notice.
  /** @param {object | null | undefined} like The layout to follow: which columns are features, and which is the label. */
  const read = (like) => readTable(file, { like, ...options }, signal);
  const { x, y, classes, notices } = await read(layout)
    .catch((error) => {
      // The training file's format (encoding, delimiter and so on) may not suit this file. Try again and let the service detect it.
      if (!error.reply?.survey || Object.keys(layout?.format ?? {}).length === 0) throw error;
      return read({ ...layout, format: {} }).catch(() => Promise.reject(error));
    })
    .catch((error) => {
      throw new Error(boot.words[`test_error.${error.reply?.error.code}`] ?? error.message);
    });
  if (x[0].length !== expected) throw new Error(t("experiment.test_features", { found: x[0].length, expected }));
  // A layout says which class is +1, so it already reflects a swap. Without one, swap the labels here.
  const signed = isSwapped && !layout ? y.map((/** @type {number} */ label) => -label) : y;
  const labels = needsMatching ? matchedByName(y, classes, scene) : signed;
  return { x: scaling ? (await ask("standardize", { x, scaling }, signal)).x : x, y: labels, notices };
}

/** @param {Blob} file @returns {Promise<string>} */
const inBase64 = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(new Blob([file]));
  });

const latest = new LatestRequest();
const NOTICE_SECONDS = 8;

/** Make `file` the test file, and resolve to its notices. A later call supersedes this one. @param {File} file A copy made by `inMemory`. */
export function openTest(file) {
  const { scene } = state;
  async function read() {
    const chosen = { name: file.name, content: await inBase64(file) };
    const { y, notices } = await readTest(chosen, scene);
    return { ...chosen, count: y.length, notices };
  }
  return latest.run(read, (test) => {
    setTest(test, scene);
    return test.notices;
  });
}

/** @param {Scene} scene */
const dataOf = ({ x, y, source }) => JSON.stringify([x, y, source]);

/** Keep the test file when the points are edited. When they are replaced, drop it and tell the user. */
export function startTestFile() {
  let shown = state.scene;
  listen(() => {
    const before = shown;
    shown = userState().scene;
    const test = files.get(before.y);
    if (!test || shown.y === before.y) return;
    if ((state.lastEdit && shown.y.length > 0) || dataOf(shown) === dataOf(before)) files.set(shown.y, test);
    else if (!currentTest()) notify([t("experiment.test_gone", { file: test.name })], NOTICE_SECONDS);
  });
}
