/** Messages to the user: in a notice over the page, or beside the field that they are about. */
/** @import {Child} from "./dom.js" */
import { all, byId, fill } from "./dom.js";

let timer = 0;
let isJustShown = false;

/** Show a notice. Several from one action are shown together. @param {Child[]} content @param {number} [seconds] Without this, it stays until closed. */
export function notify(content, seconds) {
  clearTimeout(timer);
  byId("notice").hidden = false;
  byId("notice").classList.toggle("passing", Boolean(seconds));
  const text = byId("notice-text");
  fill(text, isJustShown && `${text.textContent} `, ...content);
  isJustShown = true;
  queueMicrotask(() => {
    isJustShown = false;
  });
  if (seconds) timer = setTimeout(dismiss, seconds * 1000);
}

export function dismiss() {
  byId("notice").hidden = true;
}

/** Dismiss the notice if it contains this sentence, which has stopped being true. @param {string} sentence */
export function dismissIfItSays(sentence) {
  if (byId("notice-text").textContent?.includes(sentence)) dismiss();
}

/**
 * A function that does some work and, if that fails, says why.
 * @param {(message: string) => void} show @param {() => void} clear Takes away the last message.
 * @returns {(work: () => unknown) => Promise<void>}
 */
export const reportingFailures = (show, clear) => async (work) => {
  clear();
  try {
    await work();
  } catch (error) {
    show(messageOf(error));
  }
};

/** Do some work, and if it fails say why in the notice. */
export const attempt = reportingFailures((message) => notify([message]), dismiss);

let backgroundFailure = "";

/** Like `attempt`, for work that the page starts by itself. It must not take away a notice that is about something else. */
export const attemptInBackground = reportingFailures(
  (message) => {
    backgroundFailure = message;
    notify([message]);
  },
  () => backgroundFailure && dismissIfItSays(backgroundFailure),
);

export function startNotice() {
  byId("notice-close").onclick = dismiss;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

const SECONDS = 8;

/** @param {HTMLElement} element */
function canBeSeen(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}

/**
 * Mark `field` and write its form's `note`, or with null take both away.
 * @param {HTMLElement} note @param {HTMLElement | null} field
 */
export function explainField(note, field, text = "", isRefusal = true) {
  for (const marked of all("[aria-invalid]", note.closest("section") ?? document)) marked.ariaInvalid = null;
  note.textContent = field ? text : "";
  note.classList.toggle("blame", isRefusal);
  if (!field) return;
  if (isRefusal) field.ariaInvalid = "true";
  if (field === document.activeElement || canBeSeen(field)) note.scrollIntoView({ block: "nearest" });
  else notify([text], isRefusal ? undefined : SECONDS);
}
