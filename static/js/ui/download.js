/** Files for the user to keep. */
import { make } from "./dom.js";

/** @param {string} name @param {Blob | string} content A blob, or a data URL. */
export function download(name, content) {
  const href = typeof content === "string" ? content : URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
