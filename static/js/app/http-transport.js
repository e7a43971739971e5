/** Reaches the service on the server that served the page. */
import { t } from "../ui/catalogue.js";

// The service gives up after 10 seconds of work. The rest is for the journey, which is longer for a file.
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
async function exchange(route, body, signal) {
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
  const silence = new Promise((resolve) => {
    timer = setTimeout(() => {
      resolve({ error: { message: t("error.no_answer", { seconds }) } });
      cancel();
    }, seconds * 1000);
  });
  return Promise.race([silence, exchange(route, body, request.signal)]).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  });
}
