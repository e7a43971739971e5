/**
 * The chapters that the lesson's last screen leads on to. Each is taken by itself, and loads when it is opened.
 *
 * A chapter is one file in chapters/, with its sentences in on-demand/lesson-<name>.toml. Its title and the line that offers it,
 * `lesson.chapter.<name>` and `lesson.what_next.<name>_is`, are in lesson.toml.
 */
/** @import {Screen} from "./types.js" */
import { loadWords } from "../../app/on-demand.js";
import { loadPictures } from "../pictures/start.js";

/**
 * @typedef {object} Chapter What its file exports.
 * @property {(() => Screen)[]} screens
 * @property {() => Promise<unknown>} [prepare] Fetches the scenes, learners and styles that they need.
 */

export const CHAPTER_LENGTH = 4;

/** @type {Record<string, {first: number, load?: () => Promise<Chapter>}>} Links count screens, so `first` never changes. */
const CHAPTERS = {
  classes: {
    first: 25,
    load: () => import("./chapters/more-than-two.js"),
  },
  seeing: {
    first: 29,
    load: () => loadPictures().then(() => import("./chapters/seeing.js")),
  },
  lift: {
    first: 33,
    load: () => import("./chapters/one-dimension-up.js"),
  },
  kernel: {
    first: 37,
    load: () => import("./chapters/without-weights.js"),
  },
};

export const FURTHER = Object.entries(CHAPTERS).flatMap(([name, { first, load }]) =>
  load ? [{ name, first, load }] : [],
);

/** @param {number} number A screen's. */
export const furtherChapterAt = (number) =>
  FURTHER.find(({ first }) => Number.isInteger(number) && first <= number && number < first + CHAPTER_LENGTH);

/** @type {Map<number, () => Screen>} The screens that have been loaded, by number. */
export const furtherScreens = new Map();

/** Load the chapter of this screen, if it is in one that has not been loaded. @param {number} number */
export async function loadFurtherChapter(number) {
  const chapter = furtherChapterAt(number);
  if (!chapter || furtherScreens.has(number)) return;
  await loadWords(`lesson-${chapter.name}`);
  const { screens, prepare } = await chapter.load();
  await prepare?.();
  for (const [i, make] of screens.entries()) furtherScreens.set(chapter.first + i, make);
}
