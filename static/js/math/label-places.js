/** Where labels go: each beside what it names, in the least crowded place. */
/** @import {Point, View} from "./types.js" */
import { between } from "./lines.js";

/**
 * @typedef {{from: Point, to: Point, width: number, height: number}} LabelRequest A label's size, and the segment or point that it names.
 * @typedef {{at: Point, width: number, height: number}} Box Its centre and size.
 * @typedef {{points: Point[], radius: number, lines: [Point, Point][]}} Obstacles What a label should not cover.
 * @typedef {View & {halfUp?: number}} Bounds A view that need not be square.
 */

const SHARES = [0.55, 0.7, 0.4, 0.85, 0.25, 1]; // of the way along a segment, the best first
const GAPS = [0.2, 0.7, 1.4, 2.2, 3.2, 4.4]; // in label heights
const DIRECTIONS = 12;
const COST = { outside: 2000, point: 1000, label: 300, line: 2.5, gap: 2, rank: 0.05 };

/** The places to try, with what each costs if nothing is in the way. @param {LabelRequest} request */
function candidates({ from, to, width, height }) {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const beside = SHARES.flatMap((share) => [0.25, -0.25].map((turn) => ({ share, turn })));
  const around = Array.from({ length: DIRECTIONS }, (_, i) => ({ share: 1, turn: i / DIRECTIONS }));
  return GAPS.flatMap((gap) =>
    [...beside, ...around].map(({ share, turn }, rank) => {
      const [x, y] = between(from, to, share);
      const [dx, dy] = [Math.cos(heading + 2 * Math.PI * turn), Math.sin(heading + 2 * Math.PI * turn)];
      const away = gap * height + (Math.abs(dx) * width + Math.abs(dy) * height) / 2;
      /** @type {Box} */
      const box = { at: [x + away * dx, y + away * dy], width, height };
      return { box, cost: COST.gap * gap + COST.rank * rank };
    }),
  );
}

/** Is the point within these distances of the box? @param {Box} box @param {Point} point @param {number} across @param {number} up */
const isNear = ({ at, width, height }, point, across, up) =>
  Math.abs(point[0] - at[0]) < width / 2 + across && Math.abs(point[1] - at[1]) < height / 2 + up;

/** @param {Box} box @param {[Point, Point]} segment */
function isCrossed(box, [from, to]) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const offLine = Math.abs(dx * (box.at[1] - from[1]) - dy * (box.at[0] - from[0]));
  return (
    2 * offLine < Math.abs(dx) * box.height + Math.abs(dy) * box.width &&
    isNear(box, between(from, to, 0.5), Math.abs(dx) / 2, Math.abs(dy) / 2)
  );
}

/** @param {Box} box @param {Obstacles} obstacles @param {Box[]} others @param {Bounds} view */
function overlapCost(box, { points, radius, lines }, others, view) {
  const isInside = isNear(box, [view.x, view.y], view.half - box.width, (view.halfUp ?? view.half) - box.height);
  return (
    (isInside ? 0 : COST.outside) +
    COST.point * points.filter((point) => isNear(box, point, radius, radius)).length +
    COST.label * others.filter(({ at, width, height }) => isNear(box, at, (width + height) / 2, height / 2)).length +
    COST.line * lines.filter((line) => isCrossed(box, line)).length
  );
}

/** Each label's centre. Earlier labels choose first. @param {LabelRequest[]} requests @param {Obstacles} obstacles @param {Bounds} view */
export function labelPlaces(requests, obstacles, view) {
  /** @type {Box[]} */
  const taken = [];
  for (const request of requests) {
    const options = candidates(request);
    let [best, least] = [options[0].box, Infinity];
    for (const { box, cost } of options) {
      const total = cost < least ? cost + overlapCost(box, obstacles, taken, view) : cost;
      if (total < least) [best, least] = [box, total];
    }
    taken.push(best);
  }
  return taken.map(({ at }) => at);
}
