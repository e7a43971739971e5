/** The student's work on each exercise, and which exercise is open. Work lasts as long as the page does, and the server judges every answer. */
/** @import {Exercise, Place, Reply, Work} from "./types.js" */
import { ask } from "../../app/service.js";
import { LatestRequest } from "../../ui/async.js";
import { t } from "../../ui/catalogue.js";
import { attempt } from "../../ui/notice.js";
import { derived, observable } from "../../ui/reactive.js";
import { sharedStorage } from "../../ui/storage.js";

export const KINDS = ["mix", "wrong", "update", "run", "bound", "pocket", "build", "kernel", "classes"];
const KEY = "perceptron-lab.practice";

/** @returns {Place} */
export const newSet = (kind = "mix") => ({ seed: 1000 + Math.floor(Math.random() * 9000), kind, n: 1 });

/** @param {Place} place */
export const fragmentOf = ({ seed, kind, n }) => `practice=${seed}${kind === "mix" ? "" : `&kind=${kind}`}&n=${n}`;

/** @param {URLSearchParams} link @returns {Place} */
export function placeIn(link) {
  const { practice: seed, kind = "mix", n = "1", ...unknown } = Object.fromEntries(link);
  const isSound = /^\d{1,15}$/.test(seed) && /^[1-9]\d{0,14}$/.test(n) && KINDS.includes(kind);
  if (!isSound || Object.keys(unknown).length) throw new Error(t("practice.bad_link"));
  return { seed: Number(seed), kind, n: Number(n) };
}

/** @param {Place} place */
export const storePlace = (place) => sharedStorage.set(KEY, fragmentOf(place));

export function storedPlace() {
  try {
    return placeIn(new URLSearchParams(sharedStorage.get(KEY) ?? ""));
  } catch {
    return null; // there is none, or it is damaged
  }
}

const [local, changeLocal] = observable({ key: "", label: 1 });
/** @type {Map<string, Work>} By link. */
const works = new Map();
/** @type {Record<string, LatestRequest>} By link. */
const checks = {};

export const currentWork = derived(() => /** @type {Work} */ (works.get(local.key)));

/** The class of the next point to be added. */
export const currentLabel = () => local.label;

/** @param {number} label */
export const setLabel = (label) => changeLocal({ label });

/** @param {Place} place @param {Exercise} exercise */
export function beginWork(place, exercise) {
  const key = fragmentOf(place);
  const untouched = { steps: [], chosen: [], added: [], reply: null, isSolved: false, showsSolution: false };
  if (!works.has(key)) works.set(key, { place, exercise, question: exercise.question, ...untouched });
  changeLocal({ key, label: -exercise.sheet.y[0] });
}

/** @param {Partial<Work>} patch */
export function changeWork(patch, key = local.key) {
  works.set(key, { .../** @type {Work} */ (works.get(key)), ...patch });
  changeLocal({});
}

/**
 * Have an answer checked. It takes the place of any that is still being checked.
 * The reply goes to the exercise that asked, even if another is on screen by then.
 * @param {string} answer
 */
export async function submit(answer) {
  const [{ key }, { place, question, steps, chosen, added, isSolved }] = [local, currentWork()];
  if (isSolved) return;
  changeWork({ reply: null, ...(question.form === "points" && { showsSolution: false }) });
  /** @param {Reply} reply */
  function take(reply) {
    if (reply.slip) {
      const now = works.get(key);
      return now?.chosen === chosen && now.added === added && changeWork({ reply }, key);
    }
    const next = { question: reply.then ?? question, chosen: reply.then ? [] : chosen, isSolved: !reply.then };
    changeWork({ ...next, added, reply, steps: [...steps, { answer, reason: reply.reason }] }, key);
  }
  const answers = [...steps.map((step) => step.answer), answer];
  checks[key] ??= new LatestRequest();
  await attempt(() => checks[key].run(() => ask("practice/check", { ...place, answers }), take));
}

/** Choose a row of the table. Where one row is the whole answer, it is checked at once. @param {number} row */
export function choose(row) {
  const { question, chosen, isSolved } = currentWork();
  if (isSolved) return;
  if (question.form === "rows") {
    const others = chosen.filter((other) => other !== row);
    changeWork({ chosen: chosen.includes(row) ? others : [...others, row], reply: null });
  } else {
    changeWork({ chosen: [row] });
    submit(String(question.form === "row" ? row + 1 : row));
  }
}

/** What the student may see so far: the solution's picture, or the last reply's, or only the question's. */
export function currentPicture() {
  const { question, reply, isSolved, showsSolution } = currentWork();
  if (showsSolution) return question.solution.picture;
  return reply?.picture ?? (isSolved ? question.solution.picture : question.picture);
}

/** The points on the plot: those given, and then the student's or the solution's. */
export function currentPoints() {
  const { exercise, added, showsSolution } = currentWork();
  const more = showsSolution ? currentPicture().added : added;
  return {
    x: [...exercise.sheet.x, ...more.map((point) => point.slice(0, 2))],
    y: [...exercise.sheet.y, ...more.map((point) => point[2])],
  };
}
