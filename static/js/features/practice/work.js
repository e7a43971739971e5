/** The learner's work on each exercise. It lasts as long as the page does, and the engine judges every answer. */
/** @import {Exercise, Place, Work} from "./types.js" */
import { ask } from "../../app/service.js";
import { attempt } from "../../ui/notice.js";
import { derived, observable } from "../../ui/reactive.js";
import { fragmentOf } from "./place.js";

const [own, changeOwn] = observable({ key: "", label: 1 });
/** @type {Map<string, Work>} By link. */
const works = new Map();
/** @type {Map<string, Promise<unknown>>} By link, the request for the answer that was sent last. */
const latestChecks = new Map();

export const currentWork = derived(() => /** @type {Work} */ (works.get(own.key)));

/** The class of the next point to be added. */
export const currentLabel = () => own.label;

/** @param {number} label */
export const setLabel = (label) => changeOwn({ label });

/** @param {Place} place @param {Exercise} exercise */
export function takeUp(place, exercise) {
  const key = fragmentOf(place);
  const untouched = { steps: [], chosen: [], added: [], reply: null, isSolved: false, showsSolution: false };
  if (!works.has(key)) works.set(key, { place, exercise, question: exercise.question, ...untouched });
  changeOwn({ key, label: -exercise.sheet.y[0] });
}

/** @param {Partial<Work>} patch */
export function changeWork(patch, key = own.key) {
  works.set(key, { .../** @type {Work} */ (works.get(key)), ...patch });
  changeOwn({});
}

/**
 * Have an answer checked. It takes the place of any that is still being checked.
 * The reply goes to the exercise that asked, even if another is on screen by then.
 * @param {string} answer
 */
export async function submit(answer) {
  const [{ key }, { place, question, steps, chosen, added, isSolved }] = [own, currentWork()];
  if (isSolved) return;
  changeWork({ reply: null, ...(question.form === "points" && { showsSolution: false }) });
  await attempt(async () => {
    const check = ask("practice/check", { ...place, answers: [...steps.map((step) => step.answer), answer] });
    latestChecks.set(key, check);
    const reply = await check;
    if (latestChecks.get(key) !== check) return;
    if (reply.slip) {
      const now = works.get(key);
      return now?.chosen === chosen && now.added === added && changeWork({ reply }, key);
    }
    const next = { question: reply.then ?? question, chosen: reply.then ? [] : chosen, isSolved: !reply.then };
    changeWork({ ...next, added, reply, steps: [...steps, { answer, reason: reply.reason }] }, key);
  });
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

/** What has been earned: the solution's picture, or the last reply's, or only the question's. */
export function currentPicture() {
  const { question, reply, isSolved, showsSolution } = currentWork();
  if (showsSolution) return question.solution.picture;
  return reply?.picture ?? (isSolved ? question.solution.picture : question.picture);
}

/** The points on the plot: those given, and then the learner's or the solution's. */
export function currentPoints() {
  const { exercise, added, showsSolution } = currentWork();
  const more = showsSolution ? currentPicture().added : added;
  return {
    x: [...exercise.sheet.x, ...more.map((point) => point.slice(0, 2))],
    y: [...exercise.sheet.y, ...more.map((point) => point[2])],
  };
}
