/** Requests to the Python service. A failure is an Error whose message a person can read. */
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { dismissIfItSays } from "../ui/notice.js";

// The service gives up after 10 seconds of work. The rest is for the network, which takes longer with a file.
const SECONDS = { usual: 25, import: 300 };

/** JSON, or a form if the body holds a file. @param {object} body @returns {RequestInit} */
function encoded(body) {
  if (!Object.values(body).some((value) => value instanceof Blob))
    return { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const form = new FormData();
  for (const [name, value] of Object.entries(body)) {
    if (value === undefined || value === null) continue;
    form.set(name, value instanceof Blob || typeof value === "string" ? value : JSON.stringify(value));
  }
  return { body: form };
}

/**
 * GET `route`, or POST `body` to it. The URL is relative, so the page works under any prefix.
 * @param {string} route @param {object} [body] @param {AbortSignal} [signal]
 */
async function fetchReply(route, body, signal) {
  const request = body ? { method: "POST", ...encoded(body), signal } : { signal };
  const response = await fetch(`api/${route}?lang=${document.documentElement.lang}`, request).catch(() => null);
  if (!response) return { error: { message: t("error.server_down") } };
  const reply = await response.json().catch(() => null);
  if (response.ok ? reply : reply?.error?.message) return reply;
  return { error: { message: t("error.http", { status: response.status }) } };
}

/** @param {string} route @param {object} [body] @param {AbortSignal} [signal] */
export function overHttp(route, body, signal) {
  const seconds = route === "import" ? SECONDS.import : SECONDS.usual;
  const request = new AbortController();
  const cancel = () => request.abort();
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  let timer = 0;
  const timeout = new Promise((resolve) => {
    timer = setTimeout(() => {
      resolve({ error: { message: t("error.no_answer", { seconds }) } });
      cancel();
    }, seconds * 1000);
  });
  return Promise.race([timeout, fetchReply(route, body, request.signal)]).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  });
}

/** @param {Record<string, unknown>} a @param {Record<string, unknown>} b */
const isSame = (a, b) => Object.keys({ ...a, ...b }).every((key) => JSON.stringify(a[key]) === JSON.stringify(b[key]));

/** The server embeds the replies for the first scene and its run in the HTML, to save two round trips. Return the one for this request, if any, and forget it. @param {string} route @param {object} [body] */
function takeOpeningReply(route, body) {
  const known = boot.opening[route];
  if (!known || !isSame(known.request, { ...body })) return undefined;
  delete boot.opening[route];
  return known.reply;
}

/** Any failed request, whether the service rejected it or could not be reached. `reply` is the whole error reply. */
export class Refusal extends Error {
  /** @param {string} message @param {any} [reply] */
  constructor(message, reply) {
    super(message);
    this.reply = reply;
  }
}

/**
 * Carries a request to the service, and its reply back. A failure resolves too, to `{error: {message}}`.
 * The body is a plain object, in which a file is a Blob.
 * @typedef {(route: string, body?: object, signal?: AbortSignal) => Promise<any>} Transport
 */

/** @type {Transport} A static site has no server, so it runs the same Python in a web worker. */
export const usualTransport = boot.site
  ? async (...request) => (await import("./engine.js")).overWorker(...request)
  : overHttp;

let transport = usualTransport;

/** Send every later request this way. @param {Transport} replacement */
export function setTransport(replacement) {
  transport = replacement;
}

let pendingCount = 0;

/** The connection errors seen so far. It starts with the one that is also shown when a script fails to load. */
const outageMessages = new Set([t("error.server_down")]);

/** Remember a connection error, which has no `code`. Any other reply shows that the service is back, so dismiss those errors. @param {any} reply */
function noteOutage({ error }) {
  if (error && !error.code) outageMessages.add(error.message);
  else for (const sentence of outageMessages) dismissIfItSays(sentence);
}

/** Sets `data-waiting` on the body while any request is pending, so that CSS can show a progress bar after a delay. @type {Transport} */
async function send(...request) {
  document.body.toggleAttribute("data-waiting", ++pendingCount > 0);
  try {
    const reply = await transport(...request);
    noteOutage(reply);
    return reply;
  } finally {
    document.body.toggleAttribute("data-waiting", --pendingCount > 0);
  }
}

/**
 * Send a request and return its reply, or throw a Refusal. An error's `message` is written for programmers, and `plain`,
 * if present, says the same without the API's names.
 * @param {string} route @param {object} [body] @param {AbortSignal} [signal] @returns {Promise<any>}
 */
export async function ask(route, body, signal) {
  const reply = takeOpeningReply(route, body) ?? (await send(route, body, signal));
  if (reply.error) throw new Refusal(reply.error.plain ?? reply.error.message, reply);
  return reply;
}

/** A static site's requests wait until Python has loaded, which can take a minute. */
export const isServiceReady = async () => !boot.site || (await import("./engine.js")).engine.phase === "ready";
