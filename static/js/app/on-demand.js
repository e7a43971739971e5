/** The sentences and styles of a part that the first screen does not need. */
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { make } from "../ui/dom.js";
import { ask } from "./service.js";

/** @type {Map<string, Promise<unknown>>} */
const loaded = new Map();

/** @param {string} part */
export const loadStyles = (part) =>
  new Promise((onload, reject) => {
    const href = new URL(`../features/${part}/on-demand.css`, import.meta.url).href;
    const onerror = () => reject(new Error(t("error.server_down")));
    document.head.append(make("link", { rel: "stylesheet", href, onload, onerror }));
  });

/** Load the sentences of locales/…/on-demand/<part>.toml. @param {string} part */
export async function loadWords(part) {
  Object.assign(boot.words, (await ask(`words/${part}`)).words);
}

/** @param {string} part */
async function fetchPart(part) {
  try {
    await Promise.all([loadWords(part), loadStyles(part)]);
  } catch (error) {
    loaded.delete(part);
    throw error;
  }
}

/** Load locales/…/on-demand/<part>.toml and features/<part>/on-demand.css, once. @param {string} part */
export function loadPart(part) {
  if (!loaded.has(part)) loaded.set(part, fetchPart(part));
  return /** @type {Promise<unknown>} */ (loaded.get(part));
}

/**
 * Import a part's code. Its sentences go first: a failed request for them says why and can be repeated,
 * while a failed import speaks the browser's words, and some browsers never repeat it.
 * @template Module @param {string} part @param {() => Promise<Module>} importCode
 */
export const loadCode = (part, importCode) => loadPart(part).then(importCode);
