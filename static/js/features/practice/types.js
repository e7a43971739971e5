/**
 * The shapes of an exercise, as perceptron/practice/exercise.py makes it, and of the work on one.
 *
 * @typedef {{seed: number, kind: string, n: number}} Place Exercise n of a set. Its kind may be "mix".
 *
 * @typedef {object} Picture What the plot may show besides the points.
 * @property {number[] | null} w
 * @property {number[] | null} old
 * @property {number[] | null} pocket
 * @property {number[]} ringed
 * @property {number[]} lit
 * @property {number[][]} added
 *
 * @typedef {object} Question
 * @property {"rows" | "row" | "typed" | "weights" | "points"} form
 * @property {string} prompt
 * @property {string} label
 * @property {Picture} picture
 * @property {{lines: string[], picture: Picture}} solution
 *
 * @typedef {object} Exercise
 * @property {number} n
 * @property {string} kind
 * @property {{x: number[][], y: number[], x0: number, rate: number}} sheet
 * @property {string} given
 * @property {string[]} conventions
 * @property {string[][]} table
 * @property {string} task
 * @property {Question} question The first.
 * @property {object} settings
 * @property {number} wanted
 *
 * @typedef {{slip: string | null, reason: string, then: Question | null, picture: Picture | null}} Reply
 *
 * @typedef {object} Work
 * @property {Place} place
 * @property {Exercise} exercise
 * @property {Question} question The one being asked, or the last.
 * @property {{answer: string, reason: string}[]} steps The right answers so far.
 * @property {number[]} chosen Rows of the table.
 * @property {number[][]} added Each new point's x₁, x₂ and y.
 * @property {Reply | null} reply
 * @property {boolean} isSolved
 * @property {boolean} showsSolution
 */
export {};
