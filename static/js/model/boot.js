/** What the server wrote into the page. */

/**
 * @type {{
 *   words: Record<string, string>,
 *   defaults: import("./types.js").Settings,
 *   scenes: string[],
 *   tabs: string[],
 *   limits: Record<"bytes" | "samples" | "cells" | "updates" | "weights", number>,
 * }}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");
