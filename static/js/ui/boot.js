/** The data that the server wrote into the page: sentences, defaults, limits and declarations. */

/**
 * @typedef {object} Settings The server's settings, under the same names.
 * @property {string | null} learner
 * @property {string} algorithm
 * @property {string} order
 * @property {string} zero
 * @property {number} x0
 * @property {number} rate
 * @property {number[] | "least_squares" | null} start
 * @property {number | null} max_updates
 * @property {number | null} patience
 * @property {number} seed
 * @property {string} transform
 * @property {number[] | null} first_picks
 * @property {number | null} epochs
 * @property {string} update
 * @property {number} margin
 * @property {boolean} learn_bias
 * @property {string} tie
 * @property {string} lower
 * @property {number[] | null} classes
 * @property {string} kernel
 * @property {number} degree
 * @property {number} coef0
 * @property {number} gamma
 */

/**
 * @typedef {object} Site What a static site has in place of a server. Addresses are relative to the page.
 * @property {{pyodide: string, files: Record<string, string>, bytes: number, environment: object}} worker
 * @property {string} build A hash of the whole site.
 * @property {Record<string, string>} replies The address of each prebuilt reply, by its route and request.
 */

/**
 * @type {{
 *   site?: Site,
 *   words: Record<string, string>,
 *   defaults: Settings,
 *   scenes: Record<string, Partial<Settings>>,
 *   algorithms: Record<string, {pocket: boolean, average: boolean}>,
 *   orders: Record<string, {random: boolean, passes: boolean}>,
 *   conflicts: {setting: keyof Settings, values: unknown[] | null, other: keyof Settings, other_values: unknown[] | null}[],
 *   slips: Record<string, import("../math/slips.js").Slip>,
 *   learners: Record<string, string[]>,
 *   learner_defaults: Record<string, Partial<Settings>>,
 *   updates: Record<string, {batch: boolean, stays: boolean}>,
 *   transforms: Record<string, {features: number | null, products: number[][]}>,
 *   opening: Record<string, {request: Record<string, unknown>, reply: any}>,
 *   generated_scenes: string[],
 *   tabs: string[],
 *   probes: number,
 *   usual_limit: number,
 *   limits: Record<"bytes" | "samples" | "cells" | "updates" | "weights" | "runs" | "epochs" | "experiment_updates", number>,
 * }}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");
