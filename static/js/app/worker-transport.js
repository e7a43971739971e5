/** Reaches the service on a static site: a reply worked out when the site was built, or else Python in a worker. */
import { t } from "../ui/catalogue.js";
import { askEngine, site } from "./engine.js";

/** Equal requests have equal text. @param {object} fields */
const canonical = (fields) =>
  JSON.stringify(Object.fromEntries(Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1))));

/** @param {string} key @param {AbortSignal} [signal] */
async function prebuilt(key, signal) {
  if (!site.replies[key]) return null;
  const response = await fetch(site.replies[key], { signal });
  return response.ok ? response.json() : null;
}

/** @param {string} route @param {{file?: Blob}} [body] @param {AbortSignal} [signal] */
export async function overWorker(route, { file, ...fields } = {}, signal = undefined) {
  const text = canonical(fields);
  const whole = canonical({ ...fields, beginning: undefined }); // a whole run serves for its beginning too
  const reply =
    (await prebuilt(`${route} ${whole}`, signal).catch(() => null)) ??
    (await askEngine({ route, language: document.documentElement.lang, text, file }, signal));
  // Without SciPy a large verdict runs out of time, and asking again would not help.
  if (route === "analysis" && reply.error?.code === "too_slow") reply.error.plain = t("status.undecided");
  return reply;
}
