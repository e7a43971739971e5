/**
 * The user's own slides, in the storage that all tabs share. Each edit is applied to what is stored at that moment,
 * so no tab undoes another's work. Edits that cannot be stored wait here, and are tried again with the next.
 */
/** @import {Slide} from "../../math/slides-format.js" */
import { MOST_SLIDES, readSlides, writeSlides } from "../../math/slides-format.js";
import { isEmbedded } from "../../ui/address.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { observable } from "../../ui/reactive.js";
import { sharedStorage } from "../../ui/storage.js";

/** @typedef {(slides: Slide[]) => Slide[]} Edit */

const KEY = "perceptron-lab.slides";

const [mySlides, changeMySlides] = observable({
  slides: /** @type {Slide[]} */ ([]),
  /** Why the slides could not be stored or read, if so. */
  trouble: /** @type {"unkept" | "stored_newer" | "stored_damaged" | null} */ (null),
});

export { mySlides as mine };

/** @type {Edit[]} */
let unstoredEdits = [];

/** Says whether they were stored. @param {Slide[]} slides @param {string | null} damaged Set aside, not written over. */
function store(slides, damaged) {
  if (damaged && !sharedStorage.set(`${KEY}.damaged`, damaged)) return false;
  return sharedStorage.set(KEY, writeSlides(slides));
}

export function refresh() {
  const text = sharedStorage.get(KEY);
  const stored = text === null ? [] : readSlides(text, boot);
  const fault = "fault" in stored ? stored.fault : null;
  const slides = unstoredEdits.reduce((before, edit) => edit(before), "fault" in stored ? [] : stored);
  if (fault === "newer") return changeMySlides({ slides, trouble: "stored_newer" });
  if (unstoredEdits.length > 0 && slides.length <= MOST_SLIDES && store(slides, fault && text)) unstoredEdits = [];
  changeMySlides({ slides, trouble: unstoredEdits.length > 0 ? "unkept" : fault && "stored_damaged" });
}

/** @param {Edit} edit */
function apply(edit) {
  unstoredEdits.push(edit);
  refresh();
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Slide[]} added @param {number} place */
export function insert(added, place = MOST_SLIDES) {
  refresh();
  if (mySlides.slides.length + added.length > MOST_SLIDES) throw new Error(t("slides.full", { limit: MOST_SLIDES }));
  apply((slides) => slides.toSpliced(place, 0, ...added));
  // Otherwise the browser may clear its storage when it is short of room. Only https and localhost can ask.
  if (!isEmbedded) navigator.storage?.persist().catch(() => {});
}

/** @param {Slide["id"]} id @param {Partial<Slide>} patch */
export const amend = (id, patch) =>
  apply((slides) => slides.map((one) => (one.id === id ? { ...one, ...patch } : one)));

/** @param {Slide["id"]} id */
export const remove = (id) => apply((slides) => slides.filter((one) => one.id !== id));

/** @param {Slide["id"]} id @param {1 | -1} by */
export function move(id, by) {
  apply((slides) => {
    const from = slides.findIndex((one) => one.id === id);
    const [slide, neighbour] = [slides[from], slides[from + by]];
    return slide && neighbour ? slides.with(from, neighbour).with(from + by, slide) : slides;
  });
}

/** @param {StorageEvent} event */
const followOtherTabs = ({ key }) => (key === KEY || key === null) && refresh();

/** @param {Event} event */
const askBeforeLeaving = (event) => unstoredEdits.length > 0 && !isEmbedded && event.preventDefault();

/** The list and the player both call this. A listener that is added twice counts once. */
export function startMySlides() {
  addEventListener("storage", followOtherTabs);
  addEventListener("beforeunload", askBeforeLeaving);
}
