/** The width of a Gaussian kernel's bumps, exp(−γ·distance²), and of the samples that they must suit. */

/** How far from its centre a bump has fallen to this share of its height. @param {number} gamma */
export const bumpRadius = (gamma, share = 0.5) => Math.sqrt(-Math.log(share) / gamma);

/** The γ of bumps that are this wide at half their height, to two digits. @param {number} width */
export const gammaOfWidth = (width) => Number(((4 * Math.LN2) / width ** 2).toPrecision(2));

/** The diagonal of the box around the samples. @param {number[][]} x */
export function extent(x) {
  /** @param {number} i */
  const range = (i) => Math.max(...x.map((row) => row[i])) - Math.min(...x.map((row) => row[i]));
  return Math.hypot(...(x[0] ?? []).map((_, i) => range(i))) || 2;
}
