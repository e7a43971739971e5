/** What the server wrote into the page. */

/**
 * @type {{
 *   words: Record<string, string>,
 *   defaults: import("./types.js").Settings,
 *   scenes: string[],
 *   tabs: string[],
 *   probes: number,
 *   limits: Record<"bytes" | "samples" | "cells" | "updates" | "weights" | "runs", number>,
 * }}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");
