/** How near a point is to a drawn path. */
/** @import {Path, Point} from "./types.js" */

/** @param {Point} point @param {Point} from @param {Point} to */
function distanceToSegment([x, y], from, to) {
  const [dx, dy, px, py] = [to[0] - from[0], to[1] - from[1], x - from[0], y - from[1]];
  const share = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(px - share * dx, py - share * dy);
}

/** @param {Point} point @param {Path} path */
export const distanceToPath = (point, path) =>
  path.reduce(
    (least, to, i) => (to ? Math.min(least, distanceToSegment(point, path[i - 1] ?? to, to)) : least),
    Infinity,
  );
