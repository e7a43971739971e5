/** What History's tables share. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Child} from "../../ui/dom.js" */
import { mark } from "../../ui/catalogue.js";
import { all, make } from "../../ui/dom.js";

const MOST_NAMED = 4;

/** Such as "○ 1, ✕ 3". @param {Scene} scene @param {number[]} rows */
export function pointsNamed(scene, rows) {
  const named = rows.slice(0, MOST_NAMED).flatMap((n, i) => [i ? ", " : "", mark(scene.y[n]), `\u00a0${n + 1}`]);
  return rows.length > MOST_NAMED ? [...named, `, … (${rows.length})`] : named;
}

/** Bring a row into sight below the table's heading, and leave the page where it is. @param {HTMLElement} scroller @param {HTMLElement} line */
export function scrollToRow(scroller, line) {
  const lowest = line.offsetTop + line.offsetHeight - scroller.clientHeight;
  const highest = line.offsetTop - all("thead", scroller)[0].offsetHeight;
  scroller.scrollTop = Math.max(lowest, Math.min(highest, scroller.scrollTop));
}

/** @param {Child[][]} titles */
export const columnHeadings = (titles) => titles.map((title) => make("th", { scope: "col" }, ...title));
