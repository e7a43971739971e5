/** Plays slides in presentation mode, at `#slides=…`. Forward plays a slide's updates and then goes to the next slide. */
/** @import {Saved} from "../../app/saved-scene.js" */
/** @import {Slide} from "../../math/slides-format.js" */
import { navigateTo, showPage } from "../../app/activities.js";
import { showBorrowed, userState } from "../../app/borrowing.js";
import { goalOf } from "../../app/moment.js";
import { goTo, next, previous } from "../../app/playback.js";
import { momentFromJson } from "../../app/saved-scene.js";
import { runRequest } from "../../app/scene.js";
import { ask } from "../../app/service.js";
import { state } from "../../app/store.js";
import { fittedView } from "../../app/viewport.js";
import { editAddress, isEmbedded } from "../../ui/address.js";
import { t } from "../../ui/catalogue.js";
import { all, button, byId, make } from "../../ui/dom.js";
import { catchSecondClick } from "../../ui/double-click.js";
import { attempt, messageOf, notify } from "../../ui/notice.js";
import { observable, render } from "../../ui/reactive.js";
import { presentAsAddressed, presentWith } from "../presentation/presentation.js";
import { codeFor, slidesInCode, slidesInText } from "./sharing.js";
import { insert, mine, newId, refresh, startMySlides } from "./storage.js";

/** @typedef {Saved & {caption: string, end: number}} PreparedSlide */

/** The server runs every scene first, so that no slide fails in front of a class. @param {Slide[]} slides */
async function prepareSlides(slides) {
  /** @type {Map<string, {scene: Saved["scene"], length: number}>} Slides of one scene share it, and so its run. */
  const runs = new Map();
  /** @type {PreparedSlide[]} */
  const stops = [];
  for (const { caption, updates, moment } of slides) {
    const saved = momentFromJson(moment);
    const key = JSON.stringify(saved.scene);
    const run = runs.get(key) ?? { scene: saved.scene, length: await lengthOf(saved.scene, stops.length + 1) };
    runs.set(key, run);
    const finished = Math.floor(saved.step - 1 + goalOf(saved));
    const [step, end] = [saved.step, finished + updates].map((wanted) => Math.min(wanted, run.length));
    stops.push({ ...saved, scene: run.scene, view: saved.view ?? fittedView(run.scene), step, end, caption });
  }
  return stops;
}

/** @param {Saved["scene"]} scene @param {number} n The slide's number. @returns {Promise<number>} */
async function lengthOf(scene, n) {
  try {
    return (await ask("run", runRequest(scene))).updates;
  } catch (error) {
    throw new Error(t("slides.refused", { n, reason: messageOf(error) }));
  }
}

/**
 * @typedef {object} Deck
 * @property {Slide[]} slides
 * @property {PreparedSlide[]} stops
 * @property {string} code Empty if they are too large for a link.
 * @property {boolean} areMine
 * @property {boolean} mayLeave A course page that embeds slides has nothing to go back to.
 */

const LONG_CAPTION = 110; // characters

/** @type {Deck} The deck that opens next, or was opened last. */
let nextDeck;
const [show, changeShow] = observable({ deck: /** @type {Deck | null} */ (null), index: 0 });

const back = button(t("slides.back"), backward, { id: "slide-back" });
const forward = button("", onward, { id: "slide-forward", className: "primary" });
const keep = button(t("slides.keep"), () => attempt(keepAll), { id: "slides-keep" });
const count = make("h2", { id: "slide-count" });
const caption = make("p", { id: "slide-caption", dir: "auto", tabIndex: 0 });
const element = make(
  "section",
  { id: "slide" },
  make("div", { className: "slide-controls" }, back, count, forward),
  make("div", { role: "status" }, caption),
);

/** Where the player rests, in updates. It is a fraction at a beat. */
const position = () => state.step - 1 + state.goal;

/** The position at which a slide opens. @param {PreparedSlide} stop */
const opening = (stop) => stop.step - 1 + goalOf(stop);

/** Is the player among the slide's own updates? It may have been taken elsewhere. @param {PreparedSlide} stop */
const isWithin = (stop) => position() > opening(stop) && position() <= stop.end;

/** Has the slide more to play? @param {PreparedSlide} stop */
const hasMore = (stop) => position() >= opening(stop) && position() < stop.end;

/** @param {number} index */
function turnTo(index) {
  const { deck } = show;
  const stop = deck?.stops[index];
  if (!stop) return;
  showBorrowed(stop);
  changeShow({ index });
  presentWith(stop.tab === "step" ? "" : (stop.tab ?? ""), {
    next: onward,
    previous: backward,
    first: () => turnTo(0),
    last: () => turnTo(deck.stops.length - 1),
    leave: deck.mayLeave ? () => showPage(userState().page) : undefined,
  });
  editAddress((url) => Object.assign(url, { hash: link() }));
}

function onward() {
  if (show.deck && hasMore(show.deck.stops[show.index])) next();
  else turnTo(show.index + 1);
}

function backward() {
  const { deck, index } = show;
  if (!deck) return;
  if (isWithin(deck.stops[index])) {
    previous();
    if (position() < opening(deck.stops[index])) turnTo(index); // a whole update back is past its beat
    return;
  }
  turnTo(Math.max(0, index - 1));
  if (index > 0 && hasMore(deck.stops[index - 1])) goTo(deck.stops[index - 1].end);
}

function keepAll() {
  const { deck } = show;
  if (!deck || deck.areMine) return;
  insert(deck.slides.map((slide) => ({ ...slide, id: newId() })));
  nextDeck = { ...deck, areMine: true };
  changeShow({ deck: nextDeck });
  forward.focus();
  if (mine.trouble) notify([t(`slides.${mine.trouble}`)]);
  else notify([t("slides.kept")], 5);
}

function draw() {
  const { deck, index } = show;
  if (!deck) return;
  const stop = deck.stops[index];
  const isOver = index === deck.stops.length - 1 && !hasMore(stop);
  count.textContent = `${index + 1} / ${deck.stops.length}`;
  if (caption.textContent !== stop.caption) caption.textContent = stop.caption;
  caption.classList.toggle("long", stop.caption.length > LONG_CAPTION);
  element.classList.toggle("speaks-alone", stop.caption !== "" && position() === opening(stop) && !state.failure);
  back.ariaDisabled = String(index === 0 && position() === opening(stop));
  forward.textContent = t(hasMore(stop) ? "slides.show_update" : isOver ? "slides.end" : "slides.next");
  forward.ariaDisabled = String(isOver);
  keep.hidden = deck.areMine || isEmbedded;
}

export function start() {
  startMySlides();
  keep.addEventListener("click", catchSecondClick);
  render(draw);
}

/** @param {Slide[]} slides @param {{areMine: boolean}} whose */
export async function play(slides, { areMine }) {
  const [stops, code] = await Promise.all([prepareSlides(slides), codeFor(slides)]);
  nextDeck = { slides, stops, code: code ?? "", areMine, mayLeave: true };
  navigateTo(`slides=${nextDeck.code}`);
  await showPage("slides");
}

/** @param {string} text */
export async function playFile(text) {
  await play(slidesInText(text), { areMine: false });
}

/** The slides in the address are read here, so that faulty ones change nothing on screen. */
export async function prepare() {
  const code = new URLSearchParams(location.hash.slice(1)).get("slides") ?? "";
  if (code === nextDeck?.code) return;
  const slides = await slidesInCode(code);
  refresh();
  const areMine = code === (await codeFor(mine.slides));
  nextDeck = { slides, stops: await prepareSlides(slides), code, areMine, mayLeave: !isEmbedded };
}

/** @param {URLSearchParams | null} address */
export function open(address) {
  const index = Number(address?.get("slide")) - 1;
  all(".panels")[0].prepend(element);
  byId("beats").after(keep);
  changeShow({ deck: nextDeck, index: 0 });
  turnTo(nextDeck.stops[index] ? index : 0);
  scrollTo(0, 0);
}

export function leave() {
  element.remove();
  keep.remove();
  changeShow({ deck: null });
  presentAsAddressed();
  byId("share").focus({ preventScroll: true });
}

export const link = () => `slides=${show.deck?.code}${show.index ? `&slide=${show.index + 1}` : ""}`;
