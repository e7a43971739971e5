/**
 * The types that the mathematical functions share.
 *
 * @typedef {{x: number, y: number, half: number}} View A square: its centre and half its side.
 * @typedef {[number, number]} Point
 * @typedef {(Point | null)[]} Path A null separates two pieces of the path.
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
