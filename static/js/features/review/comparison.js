/** The faulty update beside a right one: two small pictures with their numbers. Unlike arrows, they work for any number of features. */
/** @import {Model} from "../../learners/contract.js" */
/** @import {ReviewedRun} from "./given-run.js" */
import { learnerOf } from "../../app/learner.js";
import { isProjected } from "../../app/scene.js";
import { asPoints, currentView } from "../../app/viewport.js";
import { paint } from "../../plot/canvas-painter.js";
import { markers, region, sampleSize, samples, stroke } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { styleAt } from "../../ui/classes.js";
import { make } from "../../ui/dom.js";
import { asWritten, rowOf } from "./given-run.js";
import { faultColour } from "./marks.js";

const SIDE = 132; // pixels

/** @typedef {{whose: string, model: Model, written: number[], row: number | null, colour: string, line: string}} Side */

/** @param {ReviewedRun} run @param {Model} old @param {Side} side */
function picture({ scene }, old, { model, row, colour, line }) {
  const [learner, view] = [learnerOf(scene), currentView()];
  const at = isProjected(scene) ? learner.projection.positions(scene, model) : asPoints(scene.x);
  const { edge, areas } = learner.regions(scene, model, view);
  const traces = [
    ...areas.map((area, position) => region("area", area, `${styleAt(position).colour}-tint`)),
    ...samples(at, scene.y, sampleSize(at.length) / 2),
    stroke("previous", isProjected(scene) ? [] : learner.regions(scene, old, view).edge, "muted", 1, "dot"),
    stroke("boundary", edge, line, 2),
    markers("used", row === null ? [] : [at[row]], "square-open", colour, 16, 2),
  ];
  const canvas = make("canvas", { ariaHidden: "true" });
  paint(canvas, traces, view, SIDE);
  return canvas;
}

/** @param {ReviewedRun} run @param {number} fault @param {Side} side */
function figure(run, fault, side) {
  const { whose, row, colour, written } = side;
  const caption = make(
    "figcaption",
    {},
    make("h3", {}, t(`check.side.${whose}`)),
    make("p", { className: "help" }, row === null ? t("check.side.no_row") : t("check.side.row", { row: row + 1 })),
    make("p", { className: "math muted" }, asWritten(run.review.written[fault - 1])),
    make("p", { className: "math" }, `→ ${asWritten(written)}`),
  );
  const element = make("figure", {}, picture(run, run.states[fault - 1], side), caption);
  element.style.setProperty("--tone", `var(--${colour})`);
  return element;
}

/** Nothing, unless a right update could have been made. @param {ReviewedRun} run */
export function comparison(run) {
  const { fault, right, written } = run.review;
  if (fault === null || !right) return [];
  const theirs = { model: run.states[fault], written: written[fault], row: rowOf(run, fault) };
  return [
    figure(run, fault, { ...theirs, whose: "theirs", colour: faultColour(run), line: "accent" }),
    figure(run, fault, { ...right, model: right, whose: "right", colour: "pocket", line: "pocket" }),
  ];
}
