/** What surrounds every screen: the chapters, the column of words, Back and Next. */
/** @import {Screen, Words} from "./types.js" */
import { replaceScene } from "../../app/datasets.js";
import { renderLegibly } from "../../app/rendering.js";
import { currentVerdict, latestRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { isSlow, retry } from "../../app/sync.js";
import { currentMoment, undo } from "../../app/undo.js";
import { boot } from "../../ui/boot.js";
import { rich, t } from "../../ui/catalogue.js";
import { button, byId, fill, make } from "../../ui/dom.js";
import { guardDoubleClicks } from "../../ui/double-click.js";
import { observable, render } from "../../ui/reactive.js";
import { CHAPTER_LENGTH, FURTHER, furtherChapterAt } from "./further.js";
import { CHAPTERS, SCREENS } from "./script.js";

const [shown, changeShown] = observable({ screen: /** @type {Screen | null} */ (null) });

const chapters = make("nav", { id: "chapters", ariaLabel: t("lesson.chapters") });
const column = make("section", { id: "lesson", className: "lesson-column" });
const task = make("div", { className: "task" });
const status = make("p", { id: "lesson-status", role: "status" });
const working = make("div", { className: "working" });

/** The lesson has a Next of its own, so the player's buttons say what they step through. @param {string} prefix */
function namePlayer(prefix) {
  for (const id of ["previous", "next"])
    Object.assign(byId(id), { ariaLabel: t(`${prefix}.${id}`), title: t(`${prefix}.${id}`) });
}

/** The chapters to list above this screen: the lesson's, or its end and those that follow. @param {number} number */
function chaptersAround(number) {
  const lesson = Object.entries(CHAPTERS).map(([name, { length }]) => {
    return { name, length, first: SCREENS.findIndex(({ chapter }) => chapter === name) + 1 };
  });
  if (!furtherChapterAt(number)) return lesson;
  return [...lesson.slice(-1), ...FURTHER.map(({ name, first }) => ({ name, first, length: CHAPTER_LENGTH }))];
}

/** @param {number} number @param {(number: number) => void} go */
function chapterButtons(number, go) {
  return chaptersAround(number).map(({ name, first, length }) => {
    const isCurrent = first <= number && number < first + length;
    const isPassed = number >= first + length && first <= SCREENS.length; // further chapters come in any order
    const link = make(
      "button",
      { type: "button", onclick: () => go(first) },
      make("span", {}, t(`lesson.chapter.${name}`)),
    );
    link.style.setProperty("--done", `${100 * (isCurrent ? (number - first + 1) / length : Number(isPassed))}%`);
    if (isCurrent) link.ariaCurrent = "step";
    return link;
  });
}

/** Some screens limit the run to one update or none. That limit is removed for the Playground. */
function openInPlayground() {
  const { scene, view, step } = currentMoment();
  const isHeldBack = (scene.settings.max_updates ?? Infinity) <= 1;
  replaceScene(
    isHeldBack ? { ...scene, settings: { ...scene.settings, max_updates: boot.defaults.max_updates } } : scene,
    view,
    step,
  );
}

/** Both ends of a further chapter lead back to the lesson's last screen. @param {number} number @param {(number: number) => void} go */
function backAndNext(number, go) {
  const further = furtherChapterAt(number);
  const [place, count] = further ? [number - further.first + 1, CHAPTER_LENGTH] : [number, SCREENS.length];
  return [
    button(t("lesson.back"), () => go(place === 1 ? SCREENS.length : number - 1), { disabled: number === 1 }),
    button(t("lesson.next"), () => go(place === count ? SCREENS.length : number + 1), {
      className: "primary",
      disabled: number === SCREENS.length,
    }),
    make("span", { className: "muted" }, `${place} / ${count}`),
  ];
}

/** @param {Screen} screen @param {string} name @param {number} number @param {(number: number) => void} go */
export function showScreen(screen, name, number, go) {
  const key = `lesson.${name}`;
  const title = make("h2", { tabIndex: -1 }, rich(`${key}.title`));
  const isFirstShown = !column.isConnected;
  chapters.replaceChildren(...chapterButtons(number, go));
  status.replaceChildren();
  working.replaceChildren();
  task.replaceChildren(make("h3", {}, rich(`${key}.task`, screen.values)), screen.controls ?? "", status);
  column.replaceChildren(
    make(
      "div",
      { className: "idea" },
      `${key}.eyebrow` in boot.words && make("p", { className: "eyebrow" }, t(`${key}.eyebrow`)),
      title,
      make("p", {}, rich(`${key}.text`, screen.values)),
    ),
    make("div", { className: "doing" }, task, working, screen.aside),
    make(
      "div",
      { className: "onward" },
      ...backAndNext(number, go),
      button(t("lesson.open"), openInPlayground, { className: "quiet" }),
    ),
  );
  hideScreen();
  if (screen.picture) byId("plot").after(screen.picture);
  byId("main").prepend(chapters);
  byId("main").append(column);
  document.body.classList.toggle("has-picture", screen.picture !== undefined);
  document.body.classList.toggle("has-player", screen.hasPlayer === true);
  namePlayer("lesson.player");
  changeShown({ screen });
  if (!isFirstShown) title.focus({ preventScroll: true });
  scrollTo(0, 0);
}

export function hideScreen() {
  for (const element of [shown.screen?.picture, chapters, column]) element?.remove();
  document.body.classList.remove("has-picture", "has-player");
  namePlayer("transport");
  changeShown({ screen: null });
}

/** The screen's words, or what is wrong if it cannot go on. Null keeps the words that are shown. @param {Screen} screen @returns {Words | null} */
function wordsOf(screen) {
  const verdict = currentVerdict();
  /** @param {string} sentence @param {string} offer @param {() => void} action @returns {Words} */
  const obstacle = (sentence, offer, action) => ({
    tone: "wrong",
    status: make("span", {}, sentence, " ", button(t(offer), action)),
  });
  const failure = state.failure ?? verdict?.failure;
  if (failure) return obstacle(failure, "offer.retry", retry);
  if (screen.separable !== undefined && verdict?.separable === !screen.separable)
    return obstacle(t(screen.separable ? "lesson.no_line_now" : "lesson.a_line_now"), "tools.undo", undo);
  if (!latestRun()) return isSlow() ? { status: t("status.title.waiting") } : null;
  return screen.words();
}

function drawWords() {
  const words = shown.screen && wordsOf(shown.screen);
  if (!words) return;
  status.dataset.tone = words.tone ?? "";
  status.ariaLive = state.playing || state.held !== null ? "off" : "polite"; // or the words would pile up
  fill(status, words.status);
  fill(working, ...(words.working ?? []));
}

export function startFrame() {
  guardDoubleClicks(task, "button"); // a second Flip would take back the first
  renderLegibly(drawWords);
  render(() => shown.screen?.draw?.());
}
