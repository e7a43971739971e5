/** Requests to the server. A failure is an Error whose message a person can read. */
import { t } from "../ui/words.js";

export class Refusal extends Error {
  /** @param {string} message @param {any} [reply] */
  constructor(message, reply) {
    super(message);
    this.reply = reply;
  }
}

/**
 * GET `route`, or POST `body` to it. The URL is relative, so the page works under any prefix.
 * @param {string} route @param {object} [body] @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(route, body, signal) {
  const isForm = body instanceof FormData;
  let response;
  try {
    response = await fetch(`api/${route}?lang=${document.documentElement.lang}`, {
      method: body ? "POST" : "GET",
      headers: isForm ? {} : { "Content-Type": "application/json" },
      body: isForm ? body : JSON.stringify(body),
      signal,
    });
  } catch {
    throw new Refusal(t("error.server_down"));
  }
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  throw new Refusal(reply?.error?.message ?? t("error.http", { status: response.status }), reply);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
