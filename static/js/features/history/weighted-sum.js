/** w written as a sum of the points, each taken as often as it was added. */
/** @import {Scene} from "../../app/types.js" */

import { features, startOf } from "../../app/scene.js";
import { exact, tuple } from "../../math/numerals.js";
import { isZero } from "../../math/vectors.js";
import { vector } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";

const MOST_TERMS = 8;

/** @param {Scene} scene @param {number[]} counts @param {Node | string} start @param {(row: number) => Node | string} point */
function sum(scene, counts, start, point) {
  const { rate } = scene.settings;
  const rows = counts.flatMap((count, n) => (count ? [n] : []));
  const hasStart = !isZero(startOf(scene));
  const terms = rows.slice(0, MOST_TERMS).flatMap((n, i) => {
    const isFirst = i === 0 && (rate !== 1 || !hasStart);
    const sign = scene.y[n] > 0 ? (isFirst ? "" : " + ") : isFirst ? "−" : " − ";
    return [sign, make("span", { className: "term" }, `${counts[n]}·`, point(n))];
  });
  if (rows.length > MOST_TERMS) terms.push(" + …");
  const scaled = rate === 1 ? terms : [`${hasStart ? " + " : ""}${exact(rate)}·[`, ...terms, "]"];
  return [" = ", ...(hasStart ? [start] : []), ...scaled];
}

/** In names, in numbers, and worked out. @param {Node} name @param {Scene} scene @param {number[]} counts @param {string} result */
export function weightedSum(name, scene, counts, result) {
  const { x0, learn_bias } = scene.settings;
  /** @param {number} n */
  const inNumbers = (n) => tuple(learn_bias ? features(scene, n) : features(scene, n).with(0, 0), x0);
  const working = [
    ...sum(scene, counts, vector("w", 0), (n) => vector("x", n + 1)),
    ...sum(scene, counts, tuple(startOf(scene), x0), inNumbers),
  ];
  const worked = make("span", { className: "new" }, result);
  return make("p", { className: "math" }, name, ...(isZero(counts) ? [] : working), " = ", worked);
}
