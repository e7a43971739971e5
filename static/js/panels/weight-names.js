/** What each number in a tuple of weights belongs to. */
/** @import {Scene} from "../model/types.js" */
import { columnNames, products } from "../model/scene.js";
import { t } from "../ui/catalogue.js";

const SHOWN = 6; // as many as a tuple shows

/** Such as "(bias, x1, x2)". @param {Scene} scene */
export function weightNames(scene) {
  const columns = columnNames(scene);
  const multiplied = products(scene).map(([i, j]) => (i === j ? `${columns[i]}²` : `${columns[i]}·${columns[j]}`));
  const names = [...(scene.settings.x0 === 0 ? [] : [t("history.bias")]), ...columns, ...multiplied];
  return `(${names.slice(0, SHOWN).join(", ")}${names.length > SHOWN ? ", …" : ""})`;
}
