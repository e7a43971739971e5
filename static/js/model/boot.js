/** What the server wrote into the page. */

/**
 * @type {{
 *   words: Record<string, string>,
 *   defaults: import("./types.js").Settings,
 *   scenes: Record<string, Partial<import("./types.js").Settings>>,
 *   tabs: string[],
 *   probes: number,
 *   limits: Record<"bytes" | "samples" | "cells" | "updates" | "weights" | "runs", number>,
 * }}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");
