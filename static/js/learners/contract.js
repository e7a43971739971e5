/**
 * What the page needs to know about a learner. This file has only types, so every part of the page may refer to it.
 *
 * A learner yields steps, and each step is a model that can score points. A model's numbers are one flat list, `w`:
 * weights, each class's weights in turn, or a count for each sample. Scores are linear in `w`, so the page can
 * animate between two steps, and average many, without knowing what the numbers mean.
 *
 * @typedef {{w: number[]}} Model
 *
 * @typedef {object} StepFacts
 * @property {number} t The number of updates so far.
 * @property {number} pick The row that the last update used.
 * @property {number} mistakes How many samples the model gets wrong.
 * @property {number} pocket_t The step that is in the pocket.
 *
 * @typedef {Model & StepFacts} Step
 *
 * @typedef {object} Learner
 *
 * Its models:
 * @property {(reply: any, scene: Scene) => Step[]} steps From the server's reply. `w` may be a getter, if the reply leaves it out.
 * @property {(scene: Scene) => Model} start Shown until the run arrives.
 * @property {(run: Run) => Model} answer The run's `answer` as a model, when that is not one of the steps.
 * @property {(scene: Scene, model: Model, row: number) => boolean} isWrong It must agree with the server's count.
 * @property {(scene: Scene, settings: Settings) => Settings["start"]} [resizeStart] Fits `start` to changed settings.
 *
 * Its picture:
 * @property {(scene: Scene, model: Model, view: View) => Regions} regions
 * @property {{axes: () => string[], positions: (scene: Scene, model: Model) => Point[]}} projection
 *   Where samples with more than two features are drawn.
 * @property {MarkSource[]} marks Everything but the samples and their rings, bottom first. See plot/boundary-marks.js.
 * @property {(run: Run, step: number, row: number) => number} [multiple] How much of a row an update adds to w, if not η·y.
 * @property {{place: () => Point | null, drag: Handler}} [handle] The handle by which the user drags the model.
 * @property {(run: Run) => WeightsView} weightsView
 *
 * Its words:
 * @property {(scene: Scene) => string[]} weightNames The names of the last numbers of `w`. Any before them are hidden.
 * @property {(scene: Scene, model: Model) => string} weightsText
 * @property {(scene: Scene, model: Model, row: number) => Node} readout How the model judges one sample.
 * @property {(settings: Settings) => Node[]} rule The learning rule, in words.
 * @property {(run: Run, step: number) => Part[]} explain One part for step 0. For an update, three: the sample that
 *   was picked, the change that it makes, and the result.
 * @property {(run: Run) => Child[]} ending Why the run stopped.
 * @property {(verdict: Verdict) => Node} [whyInseparable]
 * @property {(run: Run) => Judgement} [judgement] In place of the verdict, if its boundaries are not the verdict's.
 * @property {(run: Run) => Remedy | null} [remedy] For a run that its settings have spoilt.
 * @property {(run: Run) => {title: string, byPass: number[], updatesInAPass: number}} [errorChart] In place of the mistakes.
 * @property {(run: Run) => string | null} [hint] The key of one thing to try next.
 * @property {(scene: Scene) => Column<Step>[]} stepColumns Its columns in History's table of updates.
 * @property {VisitTable} [visitTable] Needed if it offers "visits".
 *
 * What else applies to it:
 * @property {Offered[]} offers The page hides the others.
 * @property {(scene: Scene, facts: Facts) => number | null} [mostUpdates] The bound that a proof gives.
 * @property {(run: Run, verdict: Verdict) => Node[]} [proof] Paragraphs for the Proof tab, in place of the perceptron's pages.
 * @property {() => Promise<unknown>} [startControls] Adds its own controls to the page. A handout never calls it.
 *
 * @typedef {"lift" | "pictures" | "proof" | "visits" | "dual" | "choose" | "predict" | "pseudocode" | "match" | "arrows" | "margin"} Offered
 *   The last three are "Check my work", and two of the checkboxes under Show. "pictures" needs a weight for each feature.
 *
 * @typedef {object} Regions
 * @property {Path} edge The boundary between the classes.
 * @property {Path[]} areas The outline of where each class is predicted, in the order of ui/classes.js.
 *
 * @typedef {{tone: string, title: string, words: Child[]}} Judgement The head of the status card.
 *
 * @typedef {{sentence: Node, label: string, settings: Partial<Settings>}} Remedy What is wrong, and a button that mends it.
 *
 * @typedef {{title: string, words: (Node | string)[], formula?: (Node | string)[]}} Part
 *
 * @typedef {object} WeightsView The Weights tab. Without a plot, it lists the weights by name.
 * @property {Child[]} caption
 * @property {WeightsPlot} [plot]
 * @property {(model: Model) => {title: Node, w: number[]}[]} [columns] For a model that is listed as several columns.
 *
 * @typedef {object} WeightsPlot
 * @property {View} view
 * @property {Trace[]} traces
 * @property {string[]} axes
 * @property {Child} pointed A sentence about the sample that is pointed at.
 * @property {(point: Point, within: number) => number | null} rowNear The sample whose mark is at this point.
 *
 * @typedef {object} VisitTable History's table of every visit. Visits are numbered from 0, over all passes.
 * @property {(visits: Visits) => Column<number>[]} columns
 * @property {(visits: Visits, visit: number) => string} outcome One word, which is also drawn beside the sample.
 * @property {(visits: Visits, visit: number) => Node} sentence
 *
 * @typedef {object} Visits The server's table, with an entry in each list for each visit.
 * @property {Run} run
 * @property {number[]} epoch
 * @property {number[]} row
 * @property {any[]} score The score before any update, in the learner's own form.
 * @property {boolean[]} wrong
 * @property {number[]} updates How many updates the visit made.
 * @property {number[][]} weights After those updates.
 */
/** @import {Run, Scene, Verdict} from "../app/types.js" */
/** @import {Facts, Path, Point, View} from "../math/types.js" */
/** @import {Handler} from "../plot/press-types.js" */
/** @import {MarkSource, Trace} from "../plot/traces.js" */
/** @import {Settings} from "../ui/boot.js" */
/** @import {Child} from "../ui/dom.js" */

/** @template Row @typedef {{title: Child[], cell: (row: Row) => Child}} Column */

export {};
