/** What each number in a tuple of weights belongs to. */
/** @import {Scene} from "./types.js" */

import { t } from "../ui/catalogue.js";
import { columnNames, products } from "./scene.js";

const SHOWN = 6; // as many as a tuple shows

/** Without a bias there is no name for one. @param {Scene} scene */
export function allWeightNames(scene) {
  const columns = columnNames(scene);
  const multiplied = products(scene).map(([i, j]) => (i === j ? `${columns[i]}²` : `${columns[i]}·${columns[j]}`));
  return [...(scene.settings.x0 === 0 ? [] : [t("history.bias")]), ...columns, ...multiplied];
}

/** Are there more weights than a tuple shows? @param {Scene} scene */
export const isCutShort = (scene) => allWeightNames(scene).length > SHOWN;

/** Such as "(bias, x1, x2)". @param {Scene} scene */
export const weightNames = (scene) =>
  `(${allWeightNames(scene).slice(0, SHOWN).join(", ")}${isCutShort(scene) ? ", …" : ""})`;
