/** Requests to the Python service. A failure is an Error whose message a person can read. */
import { t } from "../ui/catalogue.js";
import { overHttp } from "./http-transport.js";

// The service gives up after 10 seconds of work. The rest is for the journey, which is longer for a file.
const SECONDS = { usual: 25, import: 300 };

export class Refusal extends Error {
  /** @param {string} message @param {any} [reply] */
  constructor(message, reply) {
    super(message);
    this.reply = reply;
  }
}

/**
 * Carries a request to the service, and its reply back. A refusal is a reply too: `{error: {message}}`.
 * The body is a plain object, in which a file is a Blob.
 * @typedef {(route: string, body?: object, signal?: AbortSignal) => Promise<any>} Transport
 */

/** @type {Transport} */
let transport = overHttp;

/** Send every later request this way. @param {Transport} replacement */
export function setTransport(replacement) {
  transport = replacement;
}

/** @param {string} route @param {object} [body] @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function ask(route, body, signal) {
  const seconds = route === "import" ? SECONDS.import : SECONDS.usual;
  const request = new AbortController();
  const cancel = () => request.abort();
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  let timer = 0;
  const silence = new Promise((resolve) => {
    timer = setTimeout(() => {
      resolve({ error: { message: t("error.no_answer", { seconds }) } });
      cancel();
    }, seconds * 1000);
  });
  const reply = await Promise.race([silence, transport(route, body, request.signal)]).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  });
  if (reply.error) throw new Refusal(reply.error.plain ?? reply.error.message, reply);
  return reply;
}
