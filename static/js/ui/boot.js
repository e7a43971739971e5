/** What the server wrote into the page. */

/**
 * @typedef {object} Settings The server's settings, under the same names.
 * @property {string} algorithm
 * @property {string} order
 * @property {string} zero
 * @property {number} x0
 * @property {number} rate
 * @property {number[] | null} start
 * @property {number} max_updates
 * @property {number | null} patience
 * @property {number} seed
 * @property {string} transform
 * @property {number[] | null} first_picks
 */

/**
 * @type {{
 *   words: Record<string, string>,
 *   defaults: Settings,
 *   scenes: Record<string, Partial<Settings>>,
 *   algorithms: Record<string, {pocket: boolean}>,
 *   orders: Record<string, {random: boolean, patience: boolean}>,
 *   transforms: Record<string, {features: number | null, products: number[][]}>,
 *   tabs: string[],
 *   probes: number,
 *   limits: Record<"bytes" | "samples" | "cells" | "updates" | "weights" | "runs", number>,
 * }}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");
