/** Downsamples a long series, so that a chart of it is quick to draw. */

/** The t of the lowest and highest value in each column, so that no spike is lost. @param {number[]} values @param {number} columns */
export function thinned(values, columns) {
  const width = Math.ceil(values.length / columns);
  const kept = [];
  for (let from = 0; from < values.length; from += width) {
    let [low, high] = [-1, -1];
    for (let t = from; t < Math.min(from + width, values.length); t++) {
      if (!Number.isFinite(values[t])) continue;
      if (low < 0 || values[t] < values[low]) low = t;
      if (high < 0 || values[t] > values[high]) high = t;
    }
    if (low >= 0) kept.push(...new Set([Math.min(low, high), Math.max(low, high)]));
  }
  return kept;
}
