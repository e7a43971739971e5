/** Hands things to the user: a file to keep, or text on the clipboard. */
import { isEmbedded } from "./address.js";
import { t } from "./catalogue.js";
import { make } from "./dom.js";
import { notify } from "./notice.js";

/** @param {string} name @param {Blob | string} content A blob, or a data URL. */
export function download(name, content) {
  const href = typeof content === "string" ? content : URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // A sandboxed frame drops the download without a word, and the page cannot find out whether it did.
  if (isEmbedded)
    notify([t("frame.no_download"), " ", make("a", { href: location.href, target: "_blank" }, t("frame.open"))]);
}

/**
 * Says whether the text was copied. WebKit writes only during the click, so the write starts before the text is ready.
 * Browsers give their clipboard only to https and localhost, and a class is often served on neither. Then the text is
 * copied from a field, where it also stays selected for the user.
 * @param {Promise<string>} text @param {(text: string) => {select: () => void}} showField
 */
export async function copyText(text, showField) {
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    await blob; // throws if it was the text that failed
    showField(await text).select();
    return document.execCommand("copy");
  }
}
