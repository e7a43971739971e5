/**
 * The shapes that the mathematics works on.
 *
 * @typedef {{x: number, y: number, half: number}} View A square: its centre and half its side.
 * @typedef {[number, number]} Point
 * @typedef {(Point | null)[]} Path Null lifts the pen.
 *
 * @typedef {object} Facts The server's analysis.
 * @property {boolean | null} separable
 * @property {number | null} radius
 * @property {number | null} margin
 * @property {number | null} bound
 * @property {number[] | null} target
 * @property {number[] | null} witness
 */

export {};
