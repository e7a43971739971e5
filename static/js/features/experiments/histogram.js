/** One measure of an experiment, as bars. Experiments on the same data share their bins, so they compare at a glance. */
/** @import {Experiment, Measure, Summary} from "../../app/types.js" */

import { state } from "../../app/store.js";
import { binned, binsFor, ticksFor } from "../../math/histogram.js";
import { about } from "../../math/numerals.js";
import { t } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";
import { catchSecondClick } from "../../ui/double-click.js";
import { attempt } from "../../ui/notice.js";
import { replay } from "./experiments.js";

/** Errors as numbers of points, so that every bar spans as many possible values as the next. @param {Experiment} experiment @param {Measure} measure */
const counts = ({ runs, sizes }, measure) => runs[measure].map((value) => Math.round(value * sizes[measure]));

/** @param {Summary} summary */
const figures = ({ mean, sem, median }) =>
  t("experiment.figures", { mean: about(mean), sem: about(Number(sem.toPrecision(2))), median: about(median) });

/** @template {HTMLElement} T @param {T} element @param {number} share How far along its axis it reaches. */
function reaching(element, share) {
  element.style.setProperty("--share", `${100 * share}%`);
  return element;
}

/** @param {Experiment} experiment @param {number[]} values @param {number[]} runs Those in this bar. @param {number} tallest */
function bar(experiment, values, runs, tallest) {
  if (runs.length === 0) return make("span");
  const ordered = runs.toSorted((a, b) => values[a] - values[b]);
  const [from, to] = [ordered[0], ordered[runs.length - 1]].map((k) => about(values[k]));
  const title = t("experiment.bar", { n: runs.length, range: from === to ? from : `${from}–${to}` });
  /** @param {MouseEvent} event */
  function onclick(event) {
    catchSecondClick(event);
    attempt(() => replay(experiment, ordered[runs.length >> 1]));
  }
  const button = make("button", { type: "button", title, ariaLabel: title, onclick });
  return reaching(button, Math.max(0.02, runs.length / tallest));
}

/** @param {Experiment} experiment @param {Measure} measure */
export function histogram(experiment, measure) {
  const size = experiment.sizes[measure];
  const lists = state.experiments
    .filter((other) => other.subject === experiment.subject && other.sizes[measure] === size)
    .map((peer) => counts(peer, measure));
  const bins = binsFor(lists);
  const members = binned(counts(experiment, measure), bins);
  const tallest = Math.max(...members.map(({ length }) => length));
  const span = bins.width * bins.count;
  const lastBin = bins.low + span - bins.width;
  const isOpen = lists.some((list) => list.some((count) => count >= bins.low + span));
  const highest = Math.min(bins.low + span - 1, measure === "updates" ? Infinity : size);
  const heights = ticksFor(0, tallest, 1).map((n) => reaching(make("span", {}, about(n)), n / tallest));
  const values = ticksFor(bins.low / size, highest / size, 1 / size).map((value) =>
    reaching(make("span", {}, about(value)), (value * size - bins.low + 0.5) / span),
  );
  const summary = experiment.statistics?.[measure];
  return make(
    "figure",
    {},
    make("h3", {}, t(`experiment.${measure === "test_error" && experiment.fresh ? "disagreement" : measure}`)),
    summary && make("p", {}, figures(summary)),
    make(
      "div",
      { className: "histogram help" },
      make("span", { className: "count-title" }, t("experiment.axis_runs")),
      make("div", { className: "count-ticks" }, ...heights),
      make(
        "div",
        { className: "bars" },
        ...members.map((runs) => bar(experiment, experiment.runs[measure], runs, tallest)),
      ),
      make("div", { className: "value-ticks" }, ...values),
      make(
        "div",
        { className: "value-title" },
        t(measure === "updates" ? "experiment.axis_updates" : "experiment.axis_share"),
        isOpen && make("div", {}, t("experiment.last_bar", { from: about(lastBin / size) })),
      ),
    ),
  );
}
