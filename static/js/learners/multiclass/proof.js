/** The bound for several classes, which follows from that for two (Kesler's construction). */
/** @import {Run, Scene, Verdict} from "../../app/types.js" */
/** @import {Facts} from "../../math/types.js" */
import { settledStep } from "../../app/playback.js";
import { about, aboutBound } from "../../math/numerals.js";
import { mostUpdates as mostForTwo } from "../../math/proof.js";
import { isZero } from "../../math/vectors.js";
import { rich } from "../../ui/catalogue.js";
import { ruleOf } from "../perceptron/settings.js";
import { startWeights } from "./models.js";

/** @param {Scene} scene @param {Facts} facts */
export const mostUpdates = (scene, facts) =>
  scene.settings.lower === "predicted"
    ? mostForTwo({ ...facts, target: facts.target?.flat() ?? null }, startWeights(scene), ruleOf(scene))
    : null;

/** @param {Run} run @param {Verdict} verdict */
export function proof({ scene }, verdict) {
  const [{ separable, radius, margin, bound }, most] = [verdict, mostUpdates(scene, verdict)];
  if (scene.settings.lower !== "predicted") return [rich("multiclass.proof.other_rule")];
  if (separable === false) return [rich("multiclass.proof.inseparable")];
  if (!radius || !margin || !bound || most === null) return [rich("multiclass.proof.unknown")];
  const values = {
    radius: about(radius),
    margin: about(margin),
    bound: aboutBound(bound),
    most: aboutBound(most),
    n: settledStep(),
  };
  const keys = ["premise", "radius", "margin", isZero(startWeights(scene)) ? "bound" : "bound_from_start", "made"];
  return keys.map((key) => rich(`multiclass.proof.${key}`, values));
}
