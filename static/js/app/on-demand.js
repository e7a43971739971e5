/** Loads the code, sentences and styles that the first screen does not need. */
import { loadOnce } from "../ui/async.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { make } from "../ui/dom.js";
import { ask } from "./service.js";

/** @type {Record<string, () => Promise<void>>} */
const partLoaders = {};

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
  await Promise.all([loadWords(part), loadStyles(part)]);
}

/** Load locales/…/on-demand/<part>.toml and features/<part>/on-demand.css, once. @param {string} part */
export function loadPart(part) {
  partLoaders[part] ??= loadOnce(() => fetchPart(part));
  return partLoaders[part]();
}

/**
 * A function that imports a module and starts it, once. The parts that it needs are loaded first, because a failed request
 * for sentences says why and can be repeated. A failed import has only the browser's message, and may never be tried again.
 * @template {{start: () => unknown}} Module @param {string[]} parts @param {() => Promise<Module>} importModule
 */
export const onDemand = (parts, importModule) =>
  loadOnce(async () => {
    await Promise.all(parts.map(loadPart));
    const module = await importModule();
    module.start();
    return module;
  });
