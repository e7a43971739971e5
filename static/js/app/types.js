/**
 * The shapes of what the store holds.
 *
 * @typedef {object} Scene Never changed in place: an edit makes a new one.
 * @property {number[][]} x
 * @property {number[]} y
 * @property {Settings} settings
 * @property {number[] | null} carried The weights that were on screen at the last edit. The run starts from them.
 * @property {string | null} name The built-in scene that these points are.
 * @property {number[] | null} maker The line that labelled random data. Saved scenes fix this name.
 * @property {Source | null} source The file that the points came from.
 * @property {number} [picture_width] Set while the samples are shown as pictures, so many pixels wide.
 * @property {string} [course] The chosen course, whose conventions new points begin with.
 *
 * @typedef {object} Source
 * @property {string} file
 * @property {string[]} columns
 * @property {string[]} classes
 * @property {{features: number[], label?: number | null, header?: string[] | null, format?: object} | null} layout What the server needs to read a test file in the same way.
 * @property {{mean: number, spread: number}[] | null} scaling Set once the features are standardised.
 *
 * @typedef {object} Run The server's reply, and the scene that it answers.
 * @property {Scene} scene
 * @property {number} updates
 * @property {string} stop
 * @property {number[]} answer
 * @property {number} answer_mistakes
 * @property {number} tolerance
 * @property {number} floor
 * @property {boolean} uneven_scales
 * @property {Step[]} states
 * @property {boolean} [is_partial] This is only the beginning, and the rest is on its way.
 * @property {number} limit The update limit that applied.
 * @property {number[]} counts How often each row was added.
 * @property {number[] | null} per_epoch How many rows were added in each pass.
 * @property {Schedule | null} schedule Null without passes.
 * @property {number[][] | null} batches The rows of each batch update.
 * @property {number[] | null} answer_wrong The rows that an average gets wrong.
 * @property {number[]} [squared_error] Adaline's, for each whole pass.
 * @property {number | null} [smaller_rate] One to try, if Adaline's error is growing without bound.
 * @property {number[]} [rates] Each update's, if a Python function chose them.
 * @property {Given} [given] Set if the steps are someone else's. The scene would not make them, so it is never sent to be run.
 *
 * @typedef {object} Given
 * @property {number} first How many updates came before step 0.
 * @property {(step: number) => Part[]} explain In place of the learner's sentences.
 * @property {(step: number) => Point[]} tips The arrows that must be in view at this step.
 *
 * @typedef {object} Schedule
 * @property {number[]} moved_at The visit, from 0 and over all passes, at which each update changes the weights.
 * @property {number} visits
 * @property {number} passes
 *
 * @typedef {Facts & {scene: Scene, remedy: "bias" | "curve" | null, failure?: string}} Verdict
 *
 * @typedef {object} Edit What the last change to the points did.
 * @property {number | null} added The new row.
 * @property {boolean} wasSeparable The points just before it are known to have been separable.
 * @property {boolean} rewound It went back to step 0, because the proof is open.
 * @property {boolean} fromPocket The run carries on from the pocket's line.
 *
 * @typedef {{setting: string, text: string, isRefusal: boolean}} Remark Why a setting is not as it was typed or left.
 * @typedef {{scene: Scene, step: number, view: View | null, loaded?: Scene}} Moment What Undo brings back.
 */
/** @import {Part, Step} from "../learners/contract.js" */
/** @import {Facts, Point, View} from "../math/types.js" */
/** @import {Settings} from "../ui/boot.js" */

export {};
