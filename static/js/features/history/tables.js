/** What History's tables share. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Child} from "../../ui/dom.js" */
import { openTab } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { mark } from "../../ui/catalogue.js";
import { all, make } from "../../ui/dom.js";

const MOST_NAMED = 4;

/** Such as "○ 1, ✕ 3". @param {Scene} scene @param {number[]} rows */
export function pointsNamed(scene, rows) {
  const named = rows.slice(0, MOST_NAMED).flatMap((n, i) => [i ? ", " : "", mark(scene.y[n]), `\u00a0${n + 1}`]);
  return rows.length > MOST_NAMED ? [...named, `, … (${rows.length})`] : named;
}

/**
 * Replace a table's rows, each of which has a button whose value is its number. The focus stays on the same number.
 * @param {HTMLElement} body @param {HTMLElement[]} rows @param {number | null} current The number to mark and scroll to.
 */
export function drawRows(body, rows, current) {
  /** @param {unknown} number */
  const buttonOf = (number) => all(`[value="${number}"]`, body).at(0);
  const focused = all(":focus", body).at(0)?.value;
  body.replaceChildren(...rows);
  buttonOf(focused)?.focus({ preventScroll: true });
  const line = buttonOf(current)?.closest("tr");
  if (!line) return;
  line.ariaCurrent = "step";
  scrollToRow(/** @type {HTMLElement} */ (body.closest(".scroll")), line);
}

/** Bring a row into sight below the table's heading, and leave the page where it is. @param {HTMLElement} scroller @param {HTMLElement} line */
function scrollToRow(scroller, line) {
  const lowest = line.offsetTop + line.offsetHeight - scroller.clientHeight;
  const highest = line.offsetTop - all("thead", scroller)[0].offsetHeight;
  scroller.scrollTop = Math.max(lowest, Math.min(highest, scroller.scrollTop));
}

/** @param {Child[][]} titles */
export const columnHeadings = (titles) => titles.map((title) => make("th", { scope: "col" }, ...title));

/** @param {string} table "updates", "visits" or "dual". */
export const isHistoryOpenAt = (table) => openTab() === "history" && state.history === table;
