/** The first scene and its run come inside the page, which spares two journeys before the first picture. */
import { boot } from "../ui/boot.js";

/** @param {Record<string, unknown>} a @param {Record<string, unknown>} b */
const isSame = (a, b) => Object.keys({ ...a, ...b }).every((key) => JSON.stringify(a[key]) === JSON.stringify(b[key]));

/** The reply, if the page came with it. Each is given once. @param {string} route @param {object} [body] */
export function takeOpeningReply(route, body) {
  const known = boot.opening[route];
  if (!known || !isSame(known.request, { ...body })) return undefined;
  delete boot.opening[route];
  return known.reply;
}
