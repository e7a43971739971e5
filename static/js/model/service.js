/** Requests to the Python service. A failure is an Error whose message a person can read. */
import { boot } from "../ui/boot.js";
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

/** While any reply is awaited, the page is marked, and a long wait shows as a bar. @type {Transport} */
async function send(...request) {
  document.body.toggleAttribute("data-waiting", ++underWay > 0);
  try {
    return await transport(...request);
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
