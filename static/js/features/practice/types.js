/**
 * The types of an exercise, as perceptron/practice/exercise.py sends it, and of a student's progress on it.
 *
 * @typedef {{seed: number, kind: string, n: number}} Place Identifies an exercise: the nth in the set generated from this seed.
 *   `kind` is the type of exercise in the set, or "mix" for a set of several types.
 *
 * @typedef {object} Picture What the plot may show besides the points.
 * @property {number[] | null} w The current weights.
 * @property {number[] | null} old The previous weights.
 * @property {number[] | null} pocket The best weights so far.
 * @property {number[]} ringed The rows to circle as mistakes.
 * @property {number[]} lit The rows to highlight.
 * @property {number[][]} added Further points, each as x₁, x₂ and y.
 *
 * @typedef {object} Question
 * @property {"rows" | "row" | "typed" | "weights" | "points"} form How the student answers: by choosing several points,
 *   by choosing one, by typing, by choosing weights from the table, or by adding points.
 * @property {string} prompt
 * @property {string} label The text in front of the answer's field, such as "R² =".
 * @property {Picture} picture
 * @property {{lines: string[], picture: Picture}} solution
 *
 * @typedef {object} Exercise
 * @property {number} n
 * @property {string} kind
 * @property {{x: number[][], y: number[], x0: number, rate: number}} sheet The exercise's points and constants.
 * @property {string} given The sentence that states what is given.
 * @property {string[]} conventions
 * @property {string[][]} table The first row holds the headings.
 * @property {string} task The whole task in one piece, for a printed worksheet.
 * @property {Question} question The first question. Later ones come in replies.
 * @property {object} settings For opening the exercise in the Playground.
 * @property {number} points_to_add
 *
 * @typedef {object} Reply The feedback on one answer.
 * @property {string | null} slip The name of the student's error, or null if the answer is right.
 * @property {string} reason
 * @property {Question | null} then The next question, if a right answer leads to one.
 * @property {Picture | null} picture
 *
 * @typedef {object} Work The student's progress on one exercise.
 * @property {Place} place
 * @property {Exercise} exercise
 * @property {Question} question The one being asked, or the last.
 * @property {{answer: string, reason: string}[]} steps The right answers so far.
 * @property {number[]} chosen The rows of the table that the student has selected.
 * @property {number[][]} added Each new point's x₁, x₂ and y.
 * @property {Reply | null} reply
 * @property {boolean} isSolved
 * @property {boolean} showsSolution
 */
export {};
