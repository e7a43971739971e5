/** @import {Moment} from "../../app/types.js" */
/** @import {PlotOverrides} from "../../plot/overrides.js" */
/** @import {Values} from "../../ui/catalogue.js" */
/** @import {Child} from "../../ui/dom.js" */

/**
 * One idea, one picture and one thing to do. A screen is made anew each time it is opened, by a function whose name is also that of
 * its sentences: `lesson.<name>.title`, `.text` and `.task`, and `.eyebrow` if it has one.
 *
 * @typedef {object} Screen
 * @property {Moment} moment The points that it opens on.
 * @property {PlotOverrides} overrides Its marks, and what a press does. Dragging a point is added to these presses.
 * @property {() => Words} words Called again whenever something that it read changes.
 * @property {HTMLElement} [controls] Stays under the task, so that it keeps the focus.
 * @property {HTMLElement} [aside] Stays under the working.
 * @property {HTMLElement} [picture] Takes the place of the plot.
 * @property {() => void} [draw] Draws that picture, and is called again whenever something that it read changes.
 * @property {boolean} [hasPlayer]
 * @property {boolean} [separable] What it assumes of the points. If a drag ends that, the lesson says so and offers Undo.
 * @property {Values} [values] For its text and task.
 *
 * @typedef {object} Words
 * @property {Child} [status] How the task is going. Screen readers hear it.
 * @property {"right" | "wrong"} [tone]
 * @property {Child[]} [working] Formulas, and what follows from them.
 */
export {};
