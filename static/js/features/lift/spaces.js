/** The ways to put samples in three dimensions, each with the flat plane on which the weights score 0. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Box} from "../../math/space.js" */
/** @import {View} from "../../math/types.js" */
import { columnNames, isCurved, isProjected, products } from "../../app/scene.js";
import { conicOf } from "../../math/features.js";
import { remember } from "../../math/memo.js";
import { boxAround, centreOf, cubeAround, unit } from "../../math/space.js";
import { dot, norm } from "../../math/vectors.js";
import { t } from "../../ui/catalogue.js";

/**
 * @typedef {object} Space
 * @property {"bias" | "features" | "curve"} kind
 * @property {number[][]} points Where the samples are.
 * @property {Box} box
 * @property {string[]} axes
 * @property {(w: number[]) => number[]} plane
 * @property {(w: number[]) => number[]} [vector] The part of w that is drawn as an arrow.
 * @property {(x: number, y: number) => number} [height] Of the sheet that the flat plot has become.
 * @property {number} [floor] The height from which that sheet was raised.
 */

export const ORIGIN = [0, 0, 0];

/** The part of the flat plot that is under or over a box. @param {Box} box @returns {View} */
export function footprint(box) {
  const [x, y] = centreOf(box);
  return { x, y, half: box.high[0] - x };
}

/** Every sample at height x₀. The bias is then the height of w, and the plane goes through the origin. */
export const raisedByBias = remember(
  /** @param {Scene} scene @returns {Space} */
  (scene) => {
    const [{ x0 }, [across, along = ""]] = [scene.settings, columnNames(scene)];
    const points = scene.x.map(([x, y = 0]) => [x, y, x0]);
    const reach = points.reduce((most, point) => Math.max(most, ...point.map(Math.abs)), 0);
    /** @param {number[]} w */
    const vector = ([bias, a, b = 0]) => [a, b, bias];
    return {
      kind: "bias",
      points,
      box: cubeAround([-reach, reach].map((end) => [end, end, end])),
      axes: [across, along, t("lift.height")],
      plane: (w) => [0, ...vector(w)],
      vector,
      height: () => x0,
      floor: 0,
    };
  },
);

/** The first three features as they are. The plane is the boundary's slice where any others are at their means. */
const firstThreeFeatures = remember(
  /** @param {Scene} scene @returns {Space} */
  (scene) => {
    const { x, settings } = scene;
    const points = x.map((row) => row.slice(0, 3));
    const means = x[0].map((_, i) => x.reduce((sum, row) => sum + row[i], 0) / x.length);
    return {
      kind: "features",
      points,
      box: cubeAround(points),
      axes: columnNames(scene).slice(0, 3),
      plane: (w) => [w[0] * settings.x0 + dot(w.slice(4), means.slice(3)), ...w.slice(1, 4)],
      vector: (w) => w.slice(1, 4),
    };
  },
);

/**
 * Each sample raised by a mix of x², xy and y². The plane is exact for weights whose own mix is a multiple of this one.
 * @param {Scene} scene @param {number[]} mix
 * @param {number} share How much of that height they have reached. The box has room for all of it.
 * @returns {Space}
 */
export function raisedByProducts(scene, mix, share = 1) {
  /** @param {number} x @param {number} y */
  const fullHeight = (x, y) => dot(mix, [x * x, x * y, y * y]);
  const ground = cubeAround(scene.x.map(([x, y]) => [x, y, 0]));
  const { low, high } = boxAround([[0], ...scene.x.map(([x, y]) => [fullHeight(x, y)])]);
  const span = high[0] - low[0] || 1;
  const floor = low[0] - 0.8 * span;
  return {
    kind: "curve",
    points: scene.x.map(([x, y]) => [x, y, share * fullHeight(x, y)]),
    box: { low: ground.low.with(2, floor - 0.02 * span), high: ground.high.with(2, high[0] + 0.3 * span) },
    axes: [...columnNames(scene), t("lift.height")],
    plane(w) {
      const conic = conicOf(w, scene.settings.x0, products(scene));
      return [...conic.slice(0, 3), dot(conic.slice(3), mix) / (share * norm(mix) ** 2 || 1)];
    },
    height: (x, y) => share * fullHeight(x, y),
    floor,
  };
}

/** The mix of x², xy and y² in these weights, with length 1. @param {Scene} scene @param {number[]} w */
export const mixIn = (scene, w) => unit(conicOf(w, scene.settings.x0, products(scene)).slice(3));

/**
 * The space that suits a scene with at least one sample.
 * @param {Scene} scene @param {number[]} w
 * @param {number[]} answer A mix and its opposite serve alike. The one is used that lifts the samples up under these weights.
 */
export function spaceOf(scene, w, answer) {
  if (isProjected(scene)) return firstThreeFeatures(scene);
  if (!isCurved(scene)) return raisedByBias(scene);
  const { points } = raisedByProducts(scene, mixIn(scene, answer));
  const sign = points.reduce((sum, point) => sum + point[2], 0) < 0 ? -1 : 1;
  const mix = mixIn(scene, w).map((value) => sign * value);
  return raisedByProducts(scene, mix);
}
