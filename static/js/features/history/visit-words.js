/** What happened at one visit, in a word and in a sentence. */
/** @import {Run} from "../../app/types.js" */

import { isBatch, stays } from "../../app/declarations.js";
import { exact } from "../../math/numerals.js";
import { mark, prose, rich } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";

/**
 * @typedef {object} Visits An entry for each visit of a run.
 * @property {Run} run
 * @property {number[]} epoch
 * @property {number[]} row
 * @property {number[]} score On arrival.
 * @property {boolean[]} wrong
 * @property {number[]} updates How many times the row was added there.
 * @property {number[][]} weights On leaving.
 */

/** "close" is right, but inside a required margin. @param {Visits} visits @param {number} k */
export const outcome = ({ wrong, updates }, k) => (wrong[k] ? "wrong" : updates[k] ? "close" : "right");

/** @param {Visits} visits @param {number} k */
export function visitSentence(visits, k) {
  const [{ scene, schedule }, n, times] = [visits.run, visits.row[k], visits.updates[k]];
  const [score, margin] = [exact(visits.score[k]), exact(scene.settings.margin)];
  const values = { pass: visits.epoch[k] + 1, point: n + 1, label: mark(scene.y[n]), score, margin, n: times };
  const isSummed = isBatch(scene.settings);
  const deed = !times ? "passed" : isSummed ? "kept" : stays(scene.settings) ? "repeated" : "corrected";
  const sentences = [
    rich(`visits.found.${outcome(visits, k)}`, values),
    rich(`visits.deed.${deed}`, values),
    isSummed && schedule?.moved_at.includes(k) && rich("visits.deed.summed"),
  ];
  return make("span", {}, ...prose(sentences));
}
