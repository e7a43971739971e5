/** Requests to the Python service. A failure is an Error whose message a person can read. */
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { withdraw } from "../ui/notice.js";
import { overHttp } from "./http-transport.js";
import { takeOpeningReply } from "./opening-replies.js";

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

/** @type {Transport} A static site has no server. */
export const usualTransport = boot.site
  ? async (...request) => (await import("./worker-transport.js")).overWorker(...request)
  : overHttp;

let transport = usualTransport;

/** Send every later request this way. @param {Transport} replacement */
export function setTransport(replacement) {
  transport = replacement;
}

let underWay = 0;

/** The sentences that have said why the service could not be reached. A file of the page that fails to load gives the first. */
const outages = new Set([t("error.server_down")]);

/** Any reply of the service's own ends an outage. Its refusals have a code, which a transport's lack. @param {any} reply */
function noteOutage({ error }) {
  if (error && !error.code) outages.add(error.message);
  else for (const sentence of outages) withdraw(sentence);
}

/** While any reply is awaited, the page is marked, and a long wait shows as a bar. @type {Transport} */
async function send(...request) {
  document.body.toggleAttribute("data-waiting", ++underWay > 0);
  try {
    const reply = await transport(...request);
    noteOutage(reply);
    return reply;
  } finally {
    document.body.toggleAttribute("data-waiting", --underWay > 0);
  }
}

/** @param {string} route @param {object} [body] @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function ask(route, body, signal) {
  const reply = takeOpeningReply(route, body) ?? (await send(route, body, signal));
  if (reply.error) throw new Refusal(reply.error.plain ?? reply.error.message, reply);
  return reply;
}

/** A static site's requests wait until Python has loaded, which can take a minute. */
export const isServiceReady = async () => !boot.site || (await import("./engine.js")).engine.phase === "ready";
