/** A message over the page, for what has no place of its own. */
/** @import {Child} from "./dom.js" */
import { byId, fill } from "./dom.js";

let timer = 0;
let isJustShown = false;

/** Notices that one action raises are shown together. @param {Child[]} content @param {number} [seconds] Without this, it stays until closed. */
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

/** Dismiss the notice if it says this, which is no longer true. @param {string} sentence */
export function withdraw(sentence) {
  if (byId("notice-text").textContent?.includes(sentence)) dismiss();
}

/** Do `work`, and if it fails say why. @param {() => unknown} work */
export async function attempt(work) {
  dismiss();
  try {
    await work();
  } catch (error) {
    notify([messageOf(error)]);
  }
}

byId("notice-close").onclick = dismiss;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
