/** A message over the page, for what has no place of its own. */
/** @import {Child} from "./dom.js" */
import { byId, fill } from "./dom.js";

let timer = 0;

/** @param {Child[]} content @param {number} [seconds] Without this, it stays until closed. */
export function notify(content, seconds) {
  clearTimeout(timer);
  byId("notice").hidden = false;
  fill(byId("notice-text"), ...content);
  if (seconds) timer = setTimeout(dismiss, seconds * 1000);
}

export function dismiss() {
  byId("notice").hidden = true;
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
