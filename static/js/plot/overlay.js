/** Marks that change with the points but not with the step. */
/** @import {Point, View} from "../model/types.js" */
import { state } from "../model/store.js";
import { halves } from "./geometry.js";
import { markers, stroke } from "./marks.js";

/** @param {Point[]} at @param {View} view @param {number} _size */
export function overlay(at, view, _size) {
  const { scene, show, pointed } = state;
  return [
    stroke("maker", scene.maker && show.maker ? halves(scene.maker, view).edge : [], "ink", 1.5, "longdashdot"),
    markers("pointed", pointed === null ? [] : [at[pointed]], "square-open", "accent", 24, 2),
  ];
}
