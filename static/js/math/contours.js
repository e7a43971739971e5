/**
 * The regions where a score is positive and negative, and the boundary between them, from its values on a grid.
 * Each cell is cut into two triangles, within which the score is taken to be linear.
 */
/** @import {Path, Point, View} from "./types.js" */

/**
 * @typedef {{across: number[], up: number[]}} Grid The coordinates of its columns and rows.
 *   Its nodes are numbered row by row, from the lower left.
 */

/** It reaches a little past the view, by uneven amounts, so that no boundary runs exactly through its nodes. @param {View} view @returns {Grid} */
export function gridOver({ x, y, half }, size = 90) {
  /** @param {number} from @param {number} to */
  const spread = (from, to) => Array.from({ length: size }, (_, i) => from + ((to - from) * i) / (size - 1));
  return { across: spread(x - 1.0013 * half, x + 1.0047 * half), up: spread(y - 1.0071 * half, y + 1.0029 * half) };
}

/**
 * The regions are made of many small pieces, so that they need no holes.
 * @param {Grid} grid @param {ArrayLike<number>} scores One for each node. @returns {{edge: Path, plus: Path, minus: Path}}
 */
export function contours({ across, up }, scores) {
  const width = across.length;
  /** @type {{plus: Path, minus: Path}} */
  const { plus, minus } = { plus: [], minus: [] };
  /** @type {Map<number, Piece>} */
  const pieces = new Map();

  /** @param {number} node @returns {Point} */
  const place = (node) => [across[node % width], up[Math.floor(node / width)]];

  /** Where the score is 0 between two nodes. @param {number} a @param {number} b @returns {Point} */
  function crossing(a, b) {
    const [[ax, ay], [bx, by], share] = [place(a), place(b), scores[a] / (scores[a] - scores[b]) || 0];
    return [ax + share * (bx - ax), ay + share * (by - ay)];
  }

  /** @param {number[]} nodes Anticlockwise, so that each piece of the boundary ends where its neighbour's begins. */
  function cutTriangle(nodes) {
    const sides = nodes.map((a, i) => [a, nodes[(i + 1) % 3]]);
    /** @param {number} sign */
    const part = (sign) =>
      sides.flatMap(([a, b]) => {
        const [hasA, hasB] = [sign * scores[a] > 0, sign * scores[b] > 0];
        return [...(hasA ? [place(a)] : []), ...(hasA === hasB ? [] : [crossing(a, b)])];
      });
    const [positive, negative] = [part(1), part(-1)];
    if (positive.length > 0) plus.push(...positive, null);
    if (negative.length > 0) minus.push(...negative, null);
    if (positive.length === 0 || negative.length === 0) return;
    const [[a, b]] = sides.filter(([from, to]) => scores[from] > 0 && !(scores[to] > 0));
    const [[c, d]] = sides.filter(([from, to]) => !(scores[from] > 0) && scores[to] > 0);
    pieces.set(a * scores.length + b, { from: crossing(a, b), to: crossing(d, c), next: d * scores.length + c });
  }

  /** The sign that a cell's four corners share, or NaN. @param {number} node Its lower left corner. */
  function signOfCell(node) {
    const sign = Math.sign(scores[node]);
    return [1, width, width + 1].every((offset) => Math.sign(scores[node + offset]) === sign) ? sign : NaN;
  }

  for (let row = 0; row < up.length - 1; row++) {
    const last = (row + 1) * width - 1;
    for (let left = row * width, right = left + 1; left < last; left = right++) {
      const sign = signOfCell(left);
      while (right < last && signOfCell(right) === sign) right++;
      if (Number.isNaN(sign)) {
        cutTriangle([left, right, right + width]);
        cutTriangle([left, right + width, left + width]);
      } else if (sign !== 0) {
        (sign > 0 ? plus : minus).push(...[left, right, right + width, left + width].map(place), null);
      }
    }
  }
  return { edge: joined(pieces), plus, minus };
}

/** @typedef {{from: Point, to: Point, next: number}} Piece The boundary within one triangle. `next` is the key of the piece that follows. */

/** Join the pieces into curves: first those that have a beginning, and then the loops. @param {Map<number, Piece>} pieces */
function joined(pieces) {
  const following = new Set([...pieces.values()].map(({ next }) => next));
  const keys = [...pieces.keys()];
  /** @type {Path} */
  const path = [];
  for (let key of [...keys.filter((one) => !following.has(one)), ...keys]) {
    let piece = pieces.get(key);
    if (piece) path.push(null, piece.from);
    while (piece) {
      path.push(piece.to);
      pieces.delete(key);
      key = piece.next;
      piece = pieces.get(key);
    }
  }
  return path.slice(1);
}
