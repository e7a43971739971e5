/** The numbered lines of an axis, chosen and written as Plotly does. */

export const MOST_GRID_LINES = 7;

/** @param {number} from @param {number} to @returns {{value: number, text: string}[]} */
export function gridLines(from, to) {
  const rough = (to - from) / MOST_GRID_LINES;
  const power = Math.floor(Math.log10(rough));
  const step = ([2, 5].find((factor) => factor * 10 ** power > rough) ?? 10) * 10 ** power;
  const magnitude = Math.floor(Math.log10(Math.max(-from, to)) + 0.01);
  const exponent = Math.abs(magnitude) > 3 ? magnitude : 0;
  const ending = exponent ? `e${exponent > 0 ? "+" : ""}${exponent}` : "";
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => {
    const value = (first + i) * step;
    const digits = Number((value / 10 ** exponent).toPrecision(14));
    return { value, text: value ? `${digits}${ending}`.replaceAll("-", "−") : "0" };
  });
}
