/** Reaches the service on a static site. A reply was either worked out when the site was built, or comes from Python in a Web Worker. */
/** @import {Site} from "../ui/boot.js" */
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { observable } from "../ui/reactive.js";

/** @typedef {{route: string, language: string, text: string, file?: Blob}} Request */
/** @typedef {{request: Request, settle: (reply: any) => void, ticket: string}} Job */

// The service gives up after 10 seconds of work, so a worker that is silent for this long is stuck.
const SILENT_SECONDS = 120;

export const site = /** @type {Site} */ (boot.site);

const [status, setStatus] = observable({
  phase: /** @type {"unasked" | "loading" | "ready" | "failed"} */ ("unasked"),
  loaded: 0, // bytes
  /** The key of the sentence that says why it failed. */ failure: "",
});

export const engine = status;

/** @type {Worker | null} */
let worker = null;
/** @type {Set<Job>} In order of arrival. The worker gets one at a time, so a request that is cancelled here never runs. */
const queue = new Set();
/** @type {Job | null} */
let running = null;
let watchdog = 0;

function restartWatchdog() {
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, SILENT_SECONDS * 1000);
}

function fail(isDownload = false) {
  const failure = engine.phase === "ready" && !isDownload ? "site.stopped" : "site.not_loaded";
  clearTimeout(watchdog);
  worker?.terminate();
  for (const job of [running, ...queue]) job?.settle({ error: { message: t(failure) } });
  queue.clear();
  [worker, running] = [null, null];
  setStatus({ phase: "failed", failure });
}

function sendNext() {
  const [next] = queue;
  if (!next || running || engine.phase !== "ready") return;
  queue.delete(next);
  running = next;
  worker?.postMessage({ ...next.request, ticket: next.ticket });
  restartWatchdog();
}

/** @param {MessageEvent} message */
function onMessage({ data: { loaded, isReady, reply, failure, isDownload } }) {
  if (failure) {
    console.warn(failure);
    return fail(isDownload);
  }
  if (loaded) {
    restartWatchdog();
    return setStatus({ loaded });
  }
  clearTimeout(watchdog);
  if (isReady) setStatus({ phase: "ready" });
  else {
    running?.settle(JSON.parse(reply));
    running = null;
  }
  sendNext();
}

/** Load it, unless that is done or under way. */
export function startEngine() {
  if (worker) return;
  worker = new Worker(new URL("../worker/python.js", import.meta.url), { type: "module" });
  worker.onmessage = onMessage;
  worker.onerror = () => fail();
  worker.postMessage({ ...site.worker, page: document.baseURI });
  restartWatchdog();
  setStatus({ phase: "loading", loaded: 0 });
}

/** It waits for as long as the engine takes to load. @param {Request} request @param {AbortSignal} [signal] */
function askEngine(request, signal) {
  return new Promise((resolve) => {
    // A busy worker receives no messages, but it can see that an address has been revoked, and then stops.
    const job = { request, settle, ticket: URL.createObjectURL(new Blob()) };
    /** @param {any} reply */
    function settle(reply) {
      queue.delete(job);
      URL.revokeObjectURL(job.ticket);
      signal?.removeEventListener("abort", cancel);
      resolve(reply);
    }
    const cancel = () => settle({ error: { message: t("site.cancelled") } });
    if (signal?.aborted) return cancel();
    signal?.addEventListener("abort", cancel);
    queue.add(job);
    startEngine();
    sendNext();
  });
}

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
