/** The bins of a histogram. */

const BARS = 24;

/** @param {number[]} values */
const sorted = (values) => Float64Array.from(values).sort();

/** Bins that suit all these lists of whole numbers. The last takes in the long tail. @param {number[][]} lists */
export function binsFor(lists) {
  const ordered = lists.map(sorted);
  const low = Math.min(...ordered.map((values) => values[0]));
  const high = Math.max(...ordered.map((values) => values[Math.floor(0.99 * values.length)]));
  const width = Math.ceil((high - low + 1) / BARS);
  const count = Math.max(7, Math.floor((high - low) / width) + 1);
  return {
    low: Math.max(0, low - Math.max(0, Math.floor((count - 1 - (high - low) / width) / 2)) * width),
    width,
    count,
  };
}

/** For each bin, the positions of the values in it. @param {number[]} values @param {ReturnType<typeof binsFor>} bins */
export function binned(values, { low, width, count }) {
  const members = Array.from({ length: count }, () => /** @type {number[]} */ ([]));
  values.forEach((value, k) => {
    members[Math.min(count - 1, Math.floor((value - low) / width))].push(k);
  });
  return members;
}

/** Up to five round values to mark on an axis. @param {number} from @param {number} to @param {number} finest The least step between them. */
export function ticksFor(from, to, finest) {
  const least = Math.max((to - from) / 4, finest);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least - 1e-12) ?? 10);
  const [first, last] = [Math.ceil(from / step - 1e-9), Math.floor(to / step + 1e-9)];
  return Array.from({ length: last - first + 1 }, (_, k) => Number(((first + k) * step).toPrecision(12)));
}
