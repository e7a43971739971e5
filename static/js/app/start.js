/** Keeps the Start setting the right length for the other settings, wherever its meaning is plain. */
/** @import {Settings} from "../ui/boot.js" */
/** @import {Scene} from "./types.js" */
import { productsOf } from "./declarations.js";
import { dimension } from "./scene.js";

/**
 * The start for `scene` once it has `settings`. What cannot be read plainly is left for the server to refuse.
 * @param {Scene} scene @param {Settings} settings
 */
export function suitedStart(scene, { start, x0, transform }) {
  if (!start?.length) return null;
  const straight = 1 + dimension(scene);
  const size = straight + productsOf(transform, dimension(scene)).length;
  /** @param {number[]} w */
  const resized = (w) => Array.from({ length: size }, (_, i) => w[i] ?? 0);
  if (start === scene.settings.start) return resized(x0 === 0 ? start.with(0, 0) : start);
  if (start.length === straight) return resized(start);
  const lacksBias = x0 === 0 && [straight, size].includes(start.length + 1);
  return lacksBias ? resized([0, ...start]) : start;
}
