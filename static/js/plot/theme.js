/** The colours, fonts and sizes of the plots, which are the style sheet's. */
import { state } from "../app/store.js";
import { remember } from "../math/memo.js";
import { derived } from "../ui/reactive.js";

export const dark = matchMedia("(prefers-color-scheme: dark)");
export const isDark = derived(() => dark.matches);

/** Plotly cannot read CSS variables, so they are resolved here, once for each theme. */
const palette = remember((/** @type {boolean} */ _isDark) => /** @type {Map<string, string>} */ (new Map()));

/** The value of the CSS variable `--<name>`. @param {string} name */
export function cssVariable(name) {
  const known = palette(isDark());
  if (!known.has(name)) known.set(name, getComputedStyle(document.body).getPropertyValue(`--${name}`).trim());
  return known.get(name) ?? "";
}

/** Marks are drawn larger for a projector. */
export const magnification = derived(() =>
  state.presenting === null ? 1 : Math.max(1, Math.min(innerWidth, innerHeight) / 560),
);
